//! What the JVM's other languages make of a Java method's name.

/// Kotlin, Groovy or Scala call these for an operator or a statement, with no word of their names.
const OPERATORS: &str = "get set getAt putAt apply unapply update invoke call contains isCase iterator \
    next hasNext previous compareTo plus minus times multiply div rem mod power not inc dec rangeTo \
    unaryPlus unaryMinus plusAssign minusAssign timesAssign divAssign remAssign leftShift rightShift";

pub(super) fn is_operator(method: &str) -> bool {
    let is_component = method.strip_prefix("component").is_some_and(|it| it.parse::<u32>().is_ok());
    is_component || OPERATORS.split_whitespace().any(|it| it == method)
}

/// The names of the property that a method with this name reads or writes.
pub(super) fn property_names(method: &str) -> Vec<String> {
    let stem = ["get", "set", "is"].iter().find_map(|it| method.strip_prefix(it));
    let Some(stem) = stem.filter(|it| it.starts_with(char::is_uppercase)) else {
        return Vec::new();
    };
    let capitals: Vec<_> = stem.char_indices().take_while(|it| it.1.is_uppercase()).collect();
    // `getURLPath` is `urlPath` in Kotlin, and `URLPath` in Groovy and for JavaBeans.
    let lowered = match (&capitals[..], stem.find(|it: char| !it.is_uppercase())) {
        ([_], Some(end)) => end,
        ([.., (last, _)], Some(_)) => *last,
        _ => stem.len(),
    };
    let mut names = vec![stem[..lowered].to_lowercase() + &stem[lowered..]];
    if capitals.len() > 1 {
        names.push(stem.to_owned());
    }
    // For Kotlin, `setOpen` writes the property `isOpen`.
    if method.starts_with("set") {
        names.push(format!("is{stem}"));
    }
    names
}
