//! The functions of a WebAssembly module, and their calls.

use std::collections::HashMap;

use anyhow::Result;
use wasmparser::{
    CustomSectionReader, ExternalKind, FunctionBody, KnownCustom, Name, Operator, Parser, Payload,
    TypeRef,
};

/// An *index* counts the imported functions first; a *position* is among the bodies.
#[derive(Default)]
pub(super) struct Functions<'a> {
    pub(super) imported: usize,
    pub(super) bodies: Vec<FunctionBody<'a>>,
    /// Their names and indices.
    pub(super) exports: Vec<(&'a str, u32)>,
    names: HashMap<usize, &'a str>,
}

impl<'a> Functions<'a> {
    pub(super) fn read(module: &'a [u8]) -> Result<Self> {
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
                    let functions = exports.filter(|it| it.kind == ExternalKind::Func);
                    all.exports = functions.map(|it| (it.name, it.index)).collect();
                }
                Payload::CodeSectionEntry(body) => all.bodies.push(body),
                Payload::CustomSection(section) => all.read_names(&section),
                _ => {}
            }
        }
        Ok(all)
    }

    /// `None` for an imported function.
    pub(super) fn position(&self, index: u32) -> Option<usize> {
        (index as usize).checked_sub(self.imported)
    }

    pub(super) fn name(&self, position: usize) -> &'a str {
        self.names.get(&(self.imported + position)).unwrap_or(&"")
    }

    /// For each body, whether it is at one of these positions, or called from there at any remove.
    pub(super) fn called_from(&self, mut pending: Vec<usize>) -> Result<Vec<bool>> {
        let mut is_called = vec![false; self.bodies.len()];
        while let Some(at) = pending.pop() {
            if std::mem::replace(&mut is_called[at], true) {
                continue;
            }
            for operator in self.bodies[at].get_operators_reader()? {
                if let Operator::Call { function_index } | Operator::ReturnCall { function_index } =
                    operator?
                {
                    pending.extend(self.position(function_index));
                }
            }
        }
        Ok(is_called)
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
}
