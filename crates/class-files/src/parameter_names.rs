//! The names of parameters, which a class file has only if it was compiled with `-parameters` or `-g`.

use crate::{
    bytes::Bytes,
    class_file::{Attributes, RawMember},
    pool::Pool,
};

/// One for each parameter of the descriptor, where the compiler's own come before the declared ones.
pub(crate) fn of(method: &RawMember<'_>, pool: &Pool<'_>) -> Vec<Option<String>> {
    let listed = method.attributes.get("MethodParameters").and_then(|it| listed(it, pool));
    let named = listed.filter(|it| it.iter().any(Option::is_some));
    named.or_else(|| of_locals(method, pool)).unwrap_or_default()
}

/// JVMS 4.7.24.
fn listed(mut attribute: Bytes<'_>, pool: &Pool<'_>) -> Option<Vec<Option<String>>> {
    let count = attribute.u8()?;
    let mut next = || {
        let (name, _flags) = (attribute.u16()?, attribute.u16()?);
        Some(pool.text(name).map(String::from))
    };
    (0..count).map(|_| next()).collect()
}

/// JVMS 4.7.3 and 4.7.13: the parameters are the first locals, after `this`.
fn of_locals(method: &RawMember<'_>, pool: &Pool<'_>) -> Option<Vec<Option<String>>> {
    let mut code = method.attributes.get("Code")?;
    let (_limits, length) = (code.u32()?, code.u32()?);
    code.take(length as usize)?;
    code.table(|handler| handler.u64())?;
    let locals = Attributes::read(&mut code, pool)?.get("LocalVariableTable")?.table(|row| {
        let [start, _length, name, _descriptor, slot] = [(); 5].map(|()| row.u16());
        Some((start?, usize::from(slot?), name?))
    })?;
    let (mut names, mut slot) = (Vec::new(), usize::from(!method.flags.is_static()));
    for width in widths(&method.descriptor)? {
        let local = locals.iter().find(|&&(start, own, _)| start == 0 && own == slot);
        names.push(local.and_then(|it| pool.text(it.2)).map(String::from));
        slot += width;
    }
    Some(names)
}

/// How many slots each parameter takes.
fn widths(descriptor: &str) -> Option<Vec<usize>> {
    let (mut rest, mut widths) = (descriptor.strip_prefix('(')?, Vec::new());
    while !rest.starts_with(')') {
        widths.push(if rest.starts_with(['J', 'D']) { 2 } else { 1 });
        rest = rest.trim_start_matches('[');
        rest = if rest.starts_with('L') { rest.split_once(';')?.1 } else { rest.get(1..)? };
    }
    Some(widths)
}
