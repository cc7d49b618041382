//! Diagnostics as a SARIF 2.1.0 log, which code scanning services and editors read.

use std::{
    collections::BTreeSet,
    path::{Path, PathBuf},
};

use indexmap::IndexMap;
use scopewell::{
    Code, Diagnostic, Fix, Location, Severity, editing::Replacement, frontend::hir::plain_path,
};
use scopewell_workspace::{file_uri, path_within, uri_path};
use serde::Serialize;
use serde_json::{Value, json};

use crate::session::Session;

const SCHEMA: &str =
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
/// The customary name of the folder that relative URIs count from.
const ROOT: &str = "%SRCROOT%";

pub(super) struct Log {
    /// The working folder.
    root: PathBuf,
}

/// A `result` object. A run may have very many, so its parts are types of their own, and no maps.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub(super) struct Outcome {
    rule_id: &'static str,
    rule_index: usize,
    level: &'static str,
    message: Text,
    locations: [Place; 1],
    #[serde(skip_serializing_if = "Vec::is_empty")]
    related_locations: Vec<Place>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    fixes: Vec<Value>,
}

#[derive(Serialize)]
struct Text {
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Place {
    #[serde(skip_serializing_if = "Option::is_none")]
    id: Option<usize>,
    physical_location: PhysicalLocation,
    #[serde(skip_serializing_if = "Option::is_none")]
    message: Option<Text>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct PhysicalLocation {
    artifact_location: ArtifactLocation,
    region: Region,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct ArtifactLocation {
    uri: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    uri_base_id: Option<&'static str>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Region {
    start_line: u32,
    start_column: u32,
    end_line: u32,
    end_column: u32,
}

#[derive(Serialize)]
struct Document {
    #[serde(rename = "$schema")]
    schema: &'static str,
    version: &'static str,
    runs: [Run; 1],
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Run {
    tool: Value,
    invocations: [Value; 1],
    original_uri_base_ids: Value,
    column_kind: &'static str,
    results: Vec<Outcome>,
}

impl Log {
    pub(super) fn new() -> Self {
        Self { root: plain_path(Path::new(".")) }
    }

    pub(super) fn outcome(&self, diagnostic: &Diagnostic<'_>) -> Outcome {
        let Diagnostic { at, code, message, labels, help, fix, .. } = diagnostic;
        let related = labels.iter().enumerate().map(|(id, label)| Place {
            id: Some(id),
            message: Some(Text::message(&label.message)),
            ..self.place(label.at)
        });
        Outcome {
            rule_id: code.as_str(),
            // It is known once all the outcomes are.
            rule_index: 0,
            level: if diagnostic.severity == Severity::Error { "error" } else { "warning" },
            message: match help {
                Some(help) => Text::message(&format!("{message}\nhelp: {help}")),
                None => Text::message(message),
            },
            locations: [self.place(*at)],
            related_locations: related.collect(),
            fixes: fix.iter().filter_map(|it| self.fix(it)).collect(),
        }
    }

    /// The whole log, which ends with a line break.
    pub(super) fn document(&self, session: &Session, mut results: Vec<Outcome>) -> String {
        let of_lints = session.db.lints().iter().map(|it| it.code().as_str());
        let codes = BTreeSet::from_iter(results.iter().map(|it| it.rule_id).chain(of_lints));
        let codes = Vec::from_iter(codes);
        for result in &mut results {
            result.rule_index = codes.partition_point(|&it| it < result.rule_id);
        }
        let rules = Vec::from_iter(codes.iter().map(|&it| rule(session, Code::new(it))));
        let problems = Vec::from_iter(session.db.problems().map(|problem| {
            let artifact = self.artifact(&problem.path);
            json!({
                "level": "error",
                "message": Text::message(&problem.cause),
                "locations": [{ "physicalLocation": { "artifactLocation": artifact } }],
            })
        }));
        let (identity, root) = (&session.identity, file_uri(&self.root));
        let run = Run {
            tool: json!({
                "driver": { "name": identity.name, "version": identity.version, "rules": rules },
            }),
            invocations: [json!({
                "executionSuccessful": problems.is_empty(),
                "toolExecutionNotifications": problems,
            })],
            original_uri_base_ids: json!({
                ROOT: { "uri": if root.ends_with('/') { root } else { root + "/" } },
            }),
            column_kind: "unicodeCodePoints",
            results,
        };
        let document = Document { schema: SCHEMA, version: "2.1.0", runs: [run] };
        serde_json::to_string_pretty(&document).expect("these types have only string keys") + "\n"
    }

    fn fix(&self, fix: &Fix<Location<'_>>) -> Option<Value> {
        let mut by_file = IndexMap::<_, Vec<_>>::new();
        for Replacement { at, text, .. } in Replacement::all_of(fix) {
            let change =
                json!({ "deletedRegion": Region::of(at), "insertedContent": Text { text } });
            by_file.entry(at.file().path()).or_default().push(change);
        }
        let changes = Vec::from_iter(by_file.into_iter().map(|(path, replacements)| {
            json!({ "artifactLocation": self.artifact(path), "replacements": replacements })
        }));
        let description = Text::message(&fix.title);
        let mut written = json!({ "description": description, "artifactChanges": changes });
        if !fix.is_certain {
            written["properties"] = json!({ "isCertain": false });
        }
        (!changes.is_empty()).then_some(written)
    }

    fn place(&self, at: Location<'_>) -> Place {
        let artifact_location = self.artifact(at.file().path());
        let physical_location = PhysicalLocation { artifact_location, region: Region::of(at) };
        Place { id: None, physical_location, message: None }
    }

    fn artifact(&self, path: &Path) -> ArtifactLocation {
        match path_within(&self.root, path) {
            Some(inside) => ArtifactLocation { uri: uri_path(&inside), uri_base_id: Some(ROOT) },
            None => ArtifactLocation { uri: file_uri(&plain_path(path)), uri_base_id: None },
        }
    }
}

fn rule(session: &Session, code: Code) -> Value {
    let mut rule = json!({ "id": code.as_str() });
    if let Some(lint) = session.db.lints().iter().find(|it| it.code() == code) {
        rule["shortDescription"] = json!(Text::message(lint.summary()));
        rule["defaultConfiguration"] = json!({ "enabled": !lint.is_opt_in() });
    }
    rule
}

impl Text {
    /// In a message, braces would make a placeholder (3.11.5), and `[text](target)` a link (3.11.6).
    fn message(text: &str) -> Self {
        let mut text = text.replace('{', "{{").replace('}', "}}");
        if text.contains("](") {
            text = text.replace('\\', r"\\").replace('[', r"\[").replace(']', r"\]");
        }
        Self { text }
    }
}

impl Region {
    fn of(at: Location<'_>) -> Self {
        let (start, end) = (at.start(), at.end());
        Self {
            start_line: start.line,
            start_column: start.column,
            end_line: end.line,
            end_column: end.column,
        }
    }
}
