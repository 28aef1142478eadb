//! Which functions and constants refer to which, from the relocations that the linker kept.
//!
//! A finished module shows direct calls, but not who can come by a pointer to a function or to data.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anyhow::{Context, Result, ensure};
use wasmparser::{
    Data, DataKind, KnownCustom, Linking, Operator, Parser, Payload, RelocationType, SymbolInfo,
};

use super::functions::Functions;

/// What some functions can come to use, and what they cannot.
pub(super) struct Reach<'a> {
    pub(super) functions: HashSet<&'a str>,
    /// For each address in memory, whether only other functions use it.
    pub(super) is_spare: Vec<bool>,
}

/// A function or a constant.
#[derive(Default)]
struct Symbol<'a> {
    function: Option<&'a str>,
    /// Where it lies in the module's bytes, and in memory.
    bytes: Range<usize>,
    memory: Range<usize>,
}

/// All that the functions with these names refer to, at any remove.
pub(super) fn reach<'a>(linked: &'a [u8], roots: &HashSet<&str>) -> Result<Reach<'a>> {
    let (symbols, references) = read(linked)?;
    // wasm-bindgen takes a hash off the end of each export's name.
    let is_named = |name: &str| {
        let bare = name.rsplit_once('_').map_or(name, |(bare, _)| bare);
        roots.contains(name) || roots.contains(bare)
    };
    let is_root = |&at: &usize| symbols[at].function.is_some_and(is_named);
    let mut pending: Vec<_> = (0..symbols.len()).filter(is_root).collect();
    let mut is_reached = vec![false; symbols.len()];
    while let Some(at) = pending.pop() {
        if !std::mem::replace(&mut is_reached[at], true) {
            let Range { start, end } = symbols[at].bytes;
            let from = references.partition_point(|&(place, _)| place < start);
            let within = references[from..]
                .iter()
                .take_while(|&&(place, _)| place < end);
            pending.extend(within.map(|&(_, symbol)| symbol));
        }
    }
    let which = |reached| {
        symbols
            .iter()
            .zip(&is_reached)
            .filter(move |it| *it.1 == reached)
            .map(|it| it.0)
    };
    let mut is_spare = vec![false; symbols.iter().map(|it| it.memory.end).max().unwrap_or(0)];
    // Constants can overlap, so the reached ones have the last word.
    for reached in [false, true] {
        which(reached).for_each(|it| is_spare[it.memory.clone()].fill(!reached));
    }
    let functions = which(true).filter_map(|it| it.function).collect();
    Ok(Reach {
        functions,
        is_spare,
    })
}

/// Where a segment goes in memory, and where its bytes lie in the module.
pub(super) fn places(segment: &Data) -> Result<(usize, usize)> {
    let address = match &segment.kind {
        DataKind::Active { offset_expr, .. } => offset_expr.get_operators_reader().read()?,
        DataKind::Passive => Operator::Nop,
    };
    let Operator::I32Const { value } = address else {
        anyhow::bail!("a segment of data has no fixed address");
    };
    Ok((value.try_into()?, segment.range.end - segment.data.len()))
}

/// A place in the module's bytes, and the symbol that it names.
type Reference = (usize, usize);

fn read(linked: &[u8]) -> Result<(Vec<Symbol<'_>>, Vec<Reference>)> {
    let functions = Functions::read(linked)?;
    let (mut starts, mut segments) = (HashMap::new(), Vec::new());
    let (mut symbols, mut references) = (Vec::new(), Vec::new());
    for payload in Parser::new(0).parse_all(linked) {
        let payload = payload?;
        if let Some((_, range)) = payload.as_section() {
            starts.insert(starts.len() as u32, range.start);
        }
        match payload {
            Payload::DataSection(all) => {
                segments = all
                    .into_iter()
                    .map(|it| places(&it?))
                    .collect::<Result<_>>()?;
            }
            Payload::CustomSection(section) => match section.as_known() {
                KnownCustom::Linking(parts) => {
                    for part in parts {
                        if let Linking::SymbolTable(table) = part? {
                            let symbol =
                                |info| symbol(info, &functions, &segments).unwrap_or_default();
                            symbols = table
                                .into_iter()
                                .map(|it| it.map(symbol))
                                .collect::<Result<_, _>>()?;
                        }
                    }
                }
                KnownCustom::Reloc(list) => {
                    let start = starts
                        .get(&list.section_index())
                        .context("a stray relocation")?;
                    let entries = list.entries().into_iter().flatten();
                    let named = entries.filter(|it| it.ty != RelocationType::TypeIndexLeb);
                    references
                        .extend(named.map(|it| (start + it.offset as usize, it.index as usize)));
                }
                _ => {}
            },
            _ => {}
        }
    }
    ensure!(!references.is_empty(), "the linker kept no relocations");
    references.sort_unstable();
    Ok((symbols, references))
}

fn symbol<'a>(
    info: SymbolInfo,
    functions: &Functions<'a>,
    segments: &[(usize, usize)],
) -> Option<Symbol<'a>> {
    match info {
        SymbolInfo::Func { index, .. } => {
            let at = functions.position(index)?;
            Some(Symbol {
                function: Some(functions.name(at)),
                bytes: functions.bodies[at].range(),
                memory: 0..0,
            })
        }
        SymbolInfo::Data { symbol, .. } => {
            let data = symbol?;
            let (address, place) = segments.get(data.index as usize)?;
            let from = |start: usize| {
                start + data.offset as usize..start + (data.offset + data.size) as usize
            };
            Some(Symbol {
                function: None,
                bytes: from(*place),
                memory: from(*address),
            })
        }
        _ => None,
    }
}
