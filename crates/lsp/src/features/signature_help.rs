//! The parameters of the call that is being typed.

use gen_lsp_types::{
    ActiveParameter, Documentation, ParameterInformation, ParameterInformationLabel as Label,
    SignatureHelp, SignatureHelpParams, SignatureInformation,
};
use scopewell::{
    Symbol,
    editing::{Heading, HeadingParameter, Prose},
};

use super::hover::markup;
use crate::view::View;

pub(super) fn help(view: &View<'_>, request: &SignatureHelpParams) -> Option<SignatureHelp> {
    let (file, offset) = view.cursor(&request.text_document_position_params)?;
    let call = file.call_at(offset)?;
    let signatures =
        call.overloads.iter().map(|(symbol, it)| signature(view, *symbol, it, call.argument));
    let signatures = Vec::from_iter(signatures);
    // An overload that the user has turned to stays for as long as the list is the same.
    let shown = request.context.as_ref().and_then(|it| it.active_signature_help.as_ref());
    let labels =
        |all: &[SignatureInformation]| Vec::from_iter(all.iter().map(|it| it.label.clone()));
    let kept = shown.filter(|it| labels(&it.signatures) == labels(&signatures));
    let suits = |&index: &u32| {
        let heading = call.overloads.get(index as usize).map(|(_, it)| it);
        heading.is_some_and(|it| it.parameter_for(call.argument).is_some())
    };
    let active =
        kept.and_then(|it| it.active_signature).filter(suits).unwrap_or(call.likeliest as u32);
    let active_parameter = signatures[active as usize].active_parameter;
    Some(SignatureHelp { signatures, active_signature: Some(active), active_parameter })
}

fn signature(
    view: &View<'_>,
    symbol: Symbol<'_>,
    heading: &Heading,
    argument: usize,
) -> SignatureInformation {
    let (client, comment) =
        (view.context.client, symbol.rendered_documentation().unwrap_or_default());
    let shown = |prose: &Prose| match client.markdown.signature {
        true => Documentation::MarkupContent(markup(prose.clone(), true)),
        false => Documentation::String(prose.plain.clone()),
    };
    let parameter = |HeadingParameter { name, range, .. }: &HeadingParameter| {
        // Whatever the encoding of positions is, these offsets count UTF-16 code units.
        let offset = |bytes: usize| heading.text[..bytes].encode_utf16().count() as u32;
        let told = comment.parameters.iter().find(|(it, _)| Some(it) == name.as_ref());
        ParameterInformation {
            label: match client.takes_label_offsets {
                true => Label::Tuple((offset(range.start), offset(range.end))),
                false => Label::String(heading.text[range.clone()].to_owned()),
            },
            documentation: told.map(|(_, it)| shown(it)),
        }
    };
    SignatureInformation {
        label: heading.text.clone(),
        documentation: Some(&comment.text).filter(|it| !it.plain.is_empty()).map(shown),
        parameters: Some(heading.parameters.iter().flatten().map(parameter).collect()),
        active_parameter: Some(ActiveParameter::Int(
            heading.parameter_for(argument).unwrap_or(argument) as u32,
        )),
    }
}
