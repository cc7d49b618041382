//! A set of variables that is cheap to keep for every block.

use std::{fmt, sync::Arc};

use crate::{Lattice, Variable};

const WORDS_PER_CHUNK: usize = 16;
const BITS_PER_CHUNK: usize = 64 * WORDS_PER_CHUNK;

type Chunk = [u64; WORDS_PER_CHUNK];

/// Some of a graph's variables. As a [`Lattice`], sets are joined by union.
///
/// Copies share the parts in which they do not differ, so the states of a body with many blocks and
/// many variables take far less room than the product of the two.
#[derive(Clone, Default)]
pub struct VariableSet {
    chunks: Vec<Option<Arc<Chunk>>>,
}

/// The chunk, the word in it, and the bit in that.
fn position(variable: Variable) -> (usize, usize, u64) {
    let index = variable.index();
    (index / BITS_PER_CHUNK, index % BITS_PER_CHUNK / 64, 1 << (index % 64))
}

impl VariableSet {
    /// Whether `variable` is in it.
    pub fn contains(&self, variable: Variable) -> bool {
        let (chunk, word, bit) = position(variable);
        matches!(self.chunks.get(chunk), Some(Some(words)) if words[word] & bit != 0)
    }

    /// Adds `variable`.
    pub fn insert(&mut self, variable: Variable) {
        if !self.contains(variable) {
            self.flip(variable);
        }
    }

    /// Takes `variable` out.
    pub fn remove(&mut self, variable: Variable) {
        if self.contains(variable) {
            self.flip(variable);
        }
    }

    /// Its variables, in order.
    pub fn iter(&self) -> impl Iterator<Item = Variable> {
        let all = (0..(self.chunks.len() * BITS_PER_CHUNK) as u32).map(Variable);
        all.filter(|&it| self.contains(it))
    }

    fn flip(&mut self, variable: Variable) {
        let (chunk, word, bit) = position(variable);
        self.grow_to(chunk + 1);
        Arc::make_mut(self.chunks[chunk].get_or_insert_default())[word] ^= bit;
    }

    fn grow_to(&mut self, chunks: usize) {
        if self.chunks.len() < chunks {
            self.chunks.resize(chunks, None);
        }
    }
}

fn includes(whole: &Chunk, part: &Chunk) -> bool {
    whole.iter().zip(part).all(|(whole, part)| part & !whole == 0)
}

impl Lattice for VariableSet {
    fn join(&mut self, other: &Self) -> bool {
        self.grow_to(other.chunks.len());
        let mut has_grown = false;
        for (own, added) in self.chunks.iter_mut().zip(&other.chunks) {
            let Some(added) = added else { continue };
            match own {
                Some(words) if Arc::ptr_eq(words, added) || includes(words, added) => continue,
                Some(words) if !includes(added, words) => {
                    let words = Arc::make_mut(words).iter_mut();
                    words.zip(added.iter()).for_each(|(word, added)| *word |= added);
                }
                None if **added == Chunk::default() => continue,
                _ => *own = Some(Arc::clone(added)),
            }
            has_grown = true;
        }
        has_grown
    }
}

impl FromIterator<Variable> for VariableSet {
    fn from_iter<I: IntoIterator<Item = Variable>>(variables: I) -> Self {
        let mut set = Self::default();
        variables.into_iter().for_each(|it| set.insert(it));
        set
    }
}

impl PartialEq for VariableSet {
    fn eq(&self, other: &Self) -> bool {
        !self.clone().join(other) && !other.clone().join(self)
    }
}

impl Eq for VariableSet {}

impl fmt::Debug for VariableSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[test]
fn a_join_is_the_union_and_tells_whether_that_is_larger() {
    let set = |indexes: &[u32]| indexes.iter().map(|&it| Variable(it)).collect::<VariableSet>();
    let (mut joined, mut emptied) = (set(&[1, 5000]), set(&[2000]));
    let untouched = joined.clone();
    emptied.remove(Variable(2000));
    assert!(!joined.join(&emptied) && !joined.join(&set(&[5000])));
    assert!(joined.join(&set(&[2, 1024, 5000, 5001])));
    assert_eq!(joined, set(&[1, 2, 1024, 5000, 5001]));
    assert_eq!(Vec::from_iter(untouched.iter()), [Variable(1), Variable(5000)]);
}
