//! The WebAssembly module in two parts, so that the first screen fetches only the code it can run.
//!
//! The first part is a module of its own, in which every function that the game cannot reach is a
//! stub, and every such constant is blank. The second is the patch with which `site/app/whole.js`
//! makes the whole module of it. Two separate modules would each carry the solver, and pass the
//! budget for the whole site.

use std::convert::Infallible;
use std::ops::Range;

use anyhow::Result;
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{CodeSectionReader, CustomSectionReader, FunctionSectionReader, Parser, Payload};

use super::functions::Functions;
use super::linked;

/// No locals, `unreachable`, `end`.
const STUB: [u8; 3] = [0x00, 0x00, 0x0b];
/// A shorter run of constants costs more in the patch than its blank saves.
const SHORTEST_BLANK: usize = 24;

/// The first part, which can run the exports that `is_first` names, and the patch. `linked` is the
/// module as the linker left it, before wasm-bindgen made `module` of it.
pub(super) fn split(
    module: &[u8],
    linked: &[u8],
    is_first: impl Fn(&str) -> bool,
) -> Result<[Vec<u8>; 2]> {
    let functions = Functions::read(module)?;
    let positions = 0..functions.bodies.len();
    let exports = functions.exports.iter().filter(|(name, _)| is_first(name));
    let is_called =
        functions.called_from(exports.filter_map(|it| functions.position(it.1)).collect())?;
    let called = positions.clone().filter(|&at| is_called[at]);
    let reach = linked::reach(linked, &called.map(|at| functions.name(at)).collect())?;
    let is_root = |&at: &usize| is_called[at] || reach.functions.contains(functions.name(at));
    let is_kept = functions.called_from(positions.clone().filter(is_root).collect())?;

    // By name, the copies of a generic function lie side by side, which gzip rewards with 7%.
    let mut order: Vec<_> = positions.collect();
    order.sort_by_key(|&at| (!is_kept[at], functions.name(at)));
    let mut place = vec![0; order.len()];
    for (new, &old) in order.iter().enumerate() {
        place[old] = new;
    }
    let encode = |kept| {
        let mut encoded = Module::new();
        let mut sorter = Sorter {
            imported: functions.imported,
            order: &order,
            place: &place,
            kept,
        };
        sorter.parse_core_module(&mut encoded, Parser::new(0), module)?;
        anyhow::Ok(encoded.finish())
    };
    let mut first = encode(is_kept.iter().filter(|&&it| it).count())?;
    let blanks = blanks(&first, &reach.is_spare)?;
    let patch = patch(&first, &encode(order.len())?, &blanks);
    blanks.into_iter().for_each(|blank| first[blank].fill(0));
    Ok([first, patch])
}

/// The ranges of a module's bytes that fill spare memory.
fn blanks(module: &[u8], is_spare: &[bool]) -> Result<Vec<Range<usize>>> {
    let mut blanks = Vec::new();
    for payload in Parser::new(0).parse_all(module) {
        let Payload::DataSection(segments) = payload? else {
            continue;
        };
        for segment in segments {
            let segment = segment?;
            let (address, mut at) = linked::places(&segment)?;
            let memory = is_spare.iter().skip(address).take(segment.data.len());
            for run in memory.collect::<Vec<_>>().chunk_by(|a, b| a == b) {
                if *run[0] && run.len() >= SHORTEST_BLANK {
                    blanks.push(at..at + run.len());
                }
                at += run.len();
            }
        }
    }
    Ok(blanks)
}

/// The two modules differ in the length of the code section and at its end, and `first` is about to
/// lose its `blanks`. The patch is pairs of a range of `first` to keep and bytes to add: the range's
/// start and end and the count of the bytes, as little-endian `u32`s, and then the bytes.
fn patch(first: &[u8], whole: &[u8], blanks: &[Range<usize>]) -> Vec<u8> {
    let code = |module| {
        let mut payloads = Parser::new(0).parse_all(module);
        let range = payloads.find_map(|payload| match payload {
            Ok(Payload::CodeSectionStart { range, .. }) => Some(range),
            _ => None,
        });
        range.expect("the module has code")
    };
    let shared = |a: &[u8], b: &[u8]| a.iter().zip(b).take_while(|(a, b)| a == b).count();
    let (short, long) = (code(first), code(whole));
    let head = shared(&first[..short.start], &whole[..long.start]);
    let kept = shared(&first[short.clone()], &whole[long.clone()]);
    let code = [
        (head..short.start, &whole[head..long.start]),
        (
            short.start + kept..short.end,
            &whole[long.start + kept..long.end],
        ),
    ];
    let data = blanks
        .iter()
        .map(|blank| (blank.clone(), &first[blank.clone()]));
    let end = (first.len()..first.len(), &[][..]);

    let (mut patch, mut from) = (Vec::new(), 0);
    for (replaced, bytes) in code.into_iter().chain(data).chain([end]) {
        let numbers = [from, replaced.start, bytes.len()];
        patch.extend(numbers.iter().flat_map(|&it| (it as u32).to_le_bytes()));
        patch.extend(bytes);
        from = replaced.end;
    }
    patch
}

/// Writes a module with its functions in a new order, stubs after the first `kept`, and no names.
struct Sorter<'a> {
    imported: usize,
    /// The old position of each body, and the reverse.
    order: &'a [usize],
    place: &'a [usize],
    kept: usize,
}

impl Reencode for Sorter<'_> {
    type Error = Infallible;

    fn function_index(&mut self, index: u32) -> Result<u32, Error> {
        let at = (index as usize).checked_sub(self.imported);
        Ok(at.map_or(index, |at| (self.imported + self.place[at]) as u32))
    }

    fn parse_function_section(
        &mut self,
        functions: &mut FunctionSection,
        section: FunctionSectionReader,
    ) -> Result<(), Error> {
        let types: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        for &at in self.order {
            functions.function(types[at]);
        }
        Ok(())
    }

    fn parse_code_section(
        &mut self,
        code: &mut CodeSection,
        section: CodeSectionReader,
    ) -> Result<(), Error> {
        let bodies: Vec<_> = section.into_iter().collect::<Result<_, _>>()?;
        let (kept, stubbed) = self.order.split_at(self.kept);
        for &at in kept {
            self.parse_function_body(code, bodies[at].clone())?;
        }
        for _ in stubbed {
            code.raw(&STUB);
        }
        Ok(())
    }

    fn parse_custom_section(
        &mut self,
        _: &mut Module,
        _: CustomSectionReader,
    ) -> Result<(), Error> {
        Ok(())
    }
}
