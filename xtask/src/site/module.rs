//! The WebAssembly module in two parts, so that the first screen fetches only the code it can run.
//!
//! The first part is a module of its own, in which every function that the game cannot reach is a
//! stub. The second is the patch with which `site/app/whole.js` makes the whole module of it. Two
//! separate modules would each carry the solver, and pass the budget for the whole site.

use std::collections::HashMap;
use std::convert::Infallible;

use anyhow::{Context, Result};
use wasm_encoder::reencode::{Error, Reencode};
use wasm_encoder::{CodeSection, FunctionSection, Module};
use wasmparser::{
    CodeSectionReader, CustomSectionReader, ElementItems, ExternalKind, FunctionBody,
    FunctionSectionReader, KnownCustom, Name, Operator, Parser, Payload, TypeRef,
};

/// No locals, `unreachable`, `end`.
const STUB: [u8; 3] = [0x00, 0x00, 0x0b];

/// The first part, which can run the exports that `is_first` names, and the patch.
pub(super) fn split(module: &[u8], is_first: impl Fn(&str) -> bool) -> Result<[Vec<u8>; 2]> {
    let functions = Functions::read(module, is_first)?;
    let is_reached = functions.reached()?;
    // By name, the copies of a generic function lie side by side, which gzip rewards with 7%.
    let mut order: Vec<_> = (0..functions.bodies.len()).collect();
    order.sort_by_key(|&at| {
        (
            !is_reached[at],
            functions.names.get(&(functions.imported + at)),
        )
    });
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
    let first = encode(is_reached.iter().filter(|&&it| it).count())?;
    let patch = patch(&first, &encode(order.len())?);
    Ok([first, patch])
}

/// The two differ in the length of the code section, and at its end. The patch is pairs of a range
/// of `first` to keep and bytes to add: the range's start and end and the count of the bytes, as
/// little-endian `u32`s, and then the bytes.
fn patch(first: &[u8], whole: &[u8]) -> Vec<u8> {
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
    let pairs = [
        (0..head, &whole[head..long.start]),
        (
            short.start..short.start + kept,
            &whole[long.start + kept..long.end],
        ),
        (short.end..first.len(), &[]),
    ];
    let mut patch = Vec::new();
    for (range, bytes) in pairs {
        let numbers = [range.start, range.end, bytes.len()];
        patch.extend(numbers.iter().flat_map(|&it| (it as u32).to_le_bytes()));
        patch.extend(bytes);
    }
    patch
}

/// A module's functions. Their indices count the imported ones first.
#[derive(Default)]
struct Functions<'a> {
    imported: usize,
    bodies: Vec<FunctionBody<'a>>,
    names: HashMap<usize, &'a str>,
    /// The first exports, and all that can be called through a pointer.
    roots: Vec<u32>,
}

impl<'a> Functions<'a> {
    fn read(module: &'a [u8], is_first: impl Fn(&str) -> bool) -> Result<Self> {
        let mut all = Self::default();
        for payload in Parser::new(0).parse_all(module) {
            match payload? {
                Payload::ImportSection(imports) => {
                    let imports = imports.into_imports().flatten();
                    all.imported = imports
                        .filter(|it| matches!(it.ty, TypeRef::Func(_)))
                        .count();
                }
                Payload::ExportSection(exports) => {
                    let exports = exports.into_iter().flatten();
                    let first =
                        exports.filter(|it| it.kind == ExternalKind::Func && is_first(it.name));
                    all.roots.extend(first.map(|it| it.index));
                }
                Payload::StartSection { func, .. } => all.roots.push(func),
                Payload::ElementSection(elements) => {
                    for element in elements {
                        let ElementItems::Functions(items) = element?.items else {
                            anyhow::bail!("the module's table is in a form that cannot be split");
                        };
                        all.roots.extend(items.into_iter().flatten());
                    }
                }
                Payload::CodeSectionEntry(body) => all.bodies.push(body),
                Payload::CustomSection(section) => all.read_names(&section),
                _ => {}
            }
        }
        Ok(all)
    }

    fn read_names(&mut self, section: &CustomSectionReader<'a>) {
        let KnownCustom::Name(lists) = section.as_known() else {
            return;
        };
        for list in lists {
            if let Ok(Name::Function(names)) = list {
                let names = names.into_iter().flatten();
                self.names
                    .extend(names.map(|it| (it.index as usize, it.name)));
            }
        }
    }

    /// For each body, whether a root can come to call it.
    fn reached(&self) -> Result<Vec<bool>> {
        let (mut is_reached, mut pending) = (vec![false; self.bodies.len()], self.roots.clone());
        while let Some(index) = pending.pop() {
            let at = (index as usize).checked_sub(self.imported);
            let Some(at) = at.filter(|&at| !is_reached[at]) else {
                continue;
            };
            is_reached[at] = true;
            for operator in self.bodies[at].get_operators_reader()? {
                if let Operator::Call { function_index }
                | Operator::ReturnCall { function_index }
                | Operator::RefFunc { function_index } = operator.context("unreadable code")?
                {
                    pending.push(function_index);
                }
            }
        }
        Ok(is_reached)
    }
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
