//! The settings and the encoding that a source set is sure to be compiled with.

use encoding_rs::Encoding;
use scopewell_base::Module;

use super::model::{Model, OptionKind, Project, ProjectId, Reach};
use crate::setting;

pub(super) fn apply(model: &Model, id: ProjectId, set: &str, module: &mut Module) {
    let project = &model.projects[id];
    let mut put = |name: &str, value: Option<String>| {
        module.settings.extend(value.map(|it| (name.into(), it)))
    };
    if !project.has_unread_code {
        let version = |kind| feature_release(last(project, set, kind)??);
        let has_release =
            last(project, set, OptionKind::Release).is_some() && !project.is_android();
        // The release wins, so nothing is known of the syntax if it can't be read.
        if has_release {
            put(setting::RELEASE, version(OptionKind::Release));
        } else {
            put(setting::SOURCE, version(OptionKind::Source));
        }
        put(setting::TOOLCHAIN, version(OptionKind::Toolchain));
    }
    // A list of flags is often declared in the root's script, and used below.
    let is_flagged =
        |flag: fn(&Project) -> bool| model.lineage(id).any(|it| flag(&model.projects[it]));
    put(setting::PREVIEW, is_flagged(|it| it.has_preview).then(|| "true".into()));
    let is_loose = project.has_unread_code || is_flagged(|it| it.has_loose_modules);
    put(setting::LOOSE_MODULES, is_loose.then(|| "true".into()));
    put(setting::GROUP, project.group.clone().filter(|it| !it.is_empty()));
    put(setting::VERSION, project.version.clone().filter(|it| !it.is_empty()));
    let label = last(project, set, OptionKind::Encoding).flatten();
    module.encoding = label.and_then(|it| Encoding::for_label(it.as_bytes()));
}

/// The assignment that counts, if there is one, and its value, if that is sure.
fn last<'a>(project: &'a Project, set: &str, kind: OptionKind) -> Option<Option<&'a str>> {
    let latest_first = || project.options.iter().rev().filter(|it| it.kind == kind);
    let on_task = latest_first().find(|it| match &it.reach {
        Reach::Default => false,
        Reach::AllTasks => true,
        Reach::SourceSet(name) => name == set,
    });
    on_task
        .or_else(|| latest_first().find(|it| it.reach == Reach::Default))
        .map(|it| it.value.as_deref())
}

/// `8` for both `1.8` and `8`.
fn feature_release(version: &str) -> Option<String> {
    version.strip_prefix("1.").unwrap_or(version).parse().ok().map(|it: u32| it.to_string())
}
