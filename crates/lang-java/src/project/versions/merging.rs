//! Makes one class of its versions. Where they disagree, it allows what any of them allows.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;
use scopewell_class_files::{Class, ClassType, Flags, Member, Type, TypeParameter};

use super::LibraryId;

/// A class, and for each of its members the libraries that have it.
pub(super) struct Merged {
    pub(super) class: Class,
    pub(super) fields: Vec<Vec<LibraryId>>,
    pub(super) methods: Vec<Vec<LibraryId>>,
    pub(super) member_classes: FxHashMap<String, Vec<LibraryId>>,
    pub(super) are_supertypes_others: bool,
}

impl Merged {
    pub(super) fn of(mut versions: Vec<(LibraryId, Class)>) -> Option<Self> {
        // Code that uses a raw type fits a generic class, but not the other way round.
        versions.sort_by_key(|(_, it)| Reverse(it.type_parameters.len()));
        let mut versions = versions.into_iter();
        let (library, class) = versions.next()?;
        let mut merged = Self {
            fields: vec![vec![library]; class.fields.len()],
            methods: vec![vec![library]; class.methods.len()],
            member_classes: (class.member_classes.iter())
                .map(|it| (it.name.clone(), vec![library]))
                .collect(),
            are_supertypes_others: false,
            class,
        };
        versions.for_each(|(library, class)| merged.add(library, class));
        Some(merged)
    }

    fn add(&mut self, library: LibraryId, mut other: Class) {
        rename_parameters(&mut other, &self.class.type_parameters);
        self.add_supertypes(&other);
        let class = &mut self.class;
        let strictness = |it: Flags| (!it.is_public(), it.is_final(), it.is_abstract());
        if other.flags.is_interface() == class.flags.is_interface()
            && strictness(other.flags) < strictness(class.flags)
        {
            class.flags = other.flags;
        }
        if other.permitted != class.permitted {
            class.permitted = None;
        }
        // A scope has one field of each name.
        let is_namesake = |one: &Member, other: &Member| one.name == other.name;
        add_members((&mut class.fields, &mut self.fields), (other.fields, library), is_namesake);
        add_members(
            (&mut class.methods, &mut self.methods),
            (other.methods, library),
            is_same_method,
        );
        for member in other.member_classes {
            let holders = self.member_classes.entry(member.name.clone()).or_default();
            class.member_classes.extend(holders.is_empty().then_some(member));
            holders.push(library);
        }
    }

    fn add_supertypes(&mut self, other: &Class) {
        let all = |class: &Class| {
            Vec::from_iter(class.superclass.iter().chain(&class.interfaces).cloned())
        };
        let (own, others) = (all(&self.class), all(other));
        self.are_supertypes_others |=
            own.len() != others.len() || others.iter().any(|it| !own.contains(it));
        let is_new = |ty: &ClassType| own.iter().all(|it| it.name != ty.name);
        self.class.interfaces.extend(others.into_iter().filter(is_new));
    }
}

fn add_members(
    (members, holders): (&mut Vec<Member>, &mut Vec<Vec<LibraryId>>),
    (others, library): (Vec<Member>, LibraryId),
    is_same: impl Fn(&Member, &Member) -> bool,
) {
    for other in others {
        match members.iter().position(|it| is_same(it, &other)) {
            Some(index) => {
                holders[index].push(library);
                if openness(other.flags) > openness(members[index].flags) {
                    members[index].flags = other.flags;
                }
            }
            None => {
                members.push(other);
                holders.push(vec![library]);
            }
        }
    }
}

fn openness(flags: Flags) -> (bool, bool, bool) {
    (flags.is_public(), flags.is_protected(), !flags.is_private())
}

/// Whether no code that calls or overrides them could tell them apart.
fn is_same_method(one: &Member, other: &Member) -> bool {
    let modifiers = |it: Flags| {
        (openness(it), it.is_static(), it.is_final(), it.is_abstract(), it.is_varargs())
    };
    let is_same_parameter =
        |(a, b): (&TypeParameter, &TypeParameter)| a.name == b.name && a.bounds == b.bounds;
    one.name == other.name
        && one.parameters.iter().map(|it| &it.ty).eq(other.parameters.iter().map(|it| &it.ty))
        && (&one.ty, &one.throws) == (&other.ty, &other.throws)
        && modifiers(one.flags) == modifiers(other.flags)
        && one.type_parameters.len() == other.type_parameters.len()
        && one.type_parameters.iter().zip(&other.type_parameters).all(is_same_parameter)
}

/// Has the types in `class` call its type parameters as those at the same positions of `wanted` are called.
fn rename_parameters(class: &mut Class, wanted: &[TypeParameter]) {
    let pairs = class.type_parameters.iter().zip(wanted);
    let renaming: FxHashMap<_, _> =
        pairs.filter(|(a, b)| a.name != b.name).map(|(a, b)| (a.name.clone(), &*b.name)).collect();
    if renaming.is_empty() {
        return;
    }
    for supertype in class.superclass.iter_mut().chain(&mut class.interfaces) {
        supertype.arguments.iter_mut().for_each(|it| rename(it, &renaming));
    }
    for member in class.fields.iter_mut().chain(&mut class.methods) {
        let mut renaming = renaming.clone();
        renaming.retain(|name, _| member.type_parameters.iter().all(|it| it.name != *name));
        let parameters = member.parameters.iter_mut().map(|it| &mut it.ty);
        let bounds = member.type_parameters.iter_mut().flat_map(|it| &mut it.bounds);
        let all = parameters.chain(bounds).chain(&mut member.throws).chain([&mut member.ty]);
        all.for_each(|it| rename(it, &renaming));
    }
}

fn rename(ty: &mut Type, renaming: &FxHashMap<String, &str>) {
    match ty {
        Type::Variable(name) if let Some(&other) = renaming.get(name) => *name = other.to_owned(),
        Type::Class(class) => class.arguments.iter_mut().for_each(|it| rename(it, renaming)),
        Type::Array(inner) | Type::Extends(inner) | Type::Super(inner) => rename(inner, renaming),
        _ => {}
    }
}
