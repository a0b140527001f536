//! The output's number for each type and member, settled before anything is copied, since they refer to each other.

use clr_lite_metadata::*;
use rustc_hash::FxHashMap;

use crate::inputs::{InputId, Inputs};

pub(crate) struct Placement {
    /// The types in the output's order. Every input's `<Module>` comes first, and they become one.
    pub(super) types: Vec<(InputId, TypeDefId)>,
    /// The initialisers of the inputs' `<Module>`s, which a new one, the output's first method, calls in turn.
    pub(super) module_initializers: Vec<(InputId, MethodDefId)>,
    definitions: FxHashMap<(InputId, Token), Token>,
    members: FxHashMap<(Token, String), Vec<(InputId, Token)>>,
}

impl Placement {
    pub fn new(inputs: &Inputs) -> Self {
        let all = inputs.iter().flat_map(|(input, file)| file.image.ids().map(move |id: TypeDefId| (input, id)));
        let (mut types, declared): (Vec<_>, Vec<_>) = all.partition(|(_, id)| id.0 == 1);
        let module_initializers = types.iter().filter_map(|&(input, id)| {
            let image = &inputs[input].image;
            Some((input, image.methods_of(id).find(|&method| image.string_is(image.row(method).name, ".cctor"))?))
        });
        let module_initializers: Vec<_> = module_initializers.collect();
        types.extend(declared);

        let mut counts = [0; Table::COUNT];
        counts[Table::TypeDef as usize] = 1;
        counts[Table::MethodDef as usize] = module_initializers.len().min(1) as u32;
        let (mut definitions, mut members) = (FxHashMap::default(), FxHashMap::<_, Vec<_>>::default());
        let mut place = |input: InputId, token: Token| {
            let table = token.table().unwrap_or(Table::Module);
            counts[table as usize] += u32::from(token != TypeDefId(1).token());
            let placed = Token::new(table, counts[table as usize]);
            definitions.insert((input, token), placed);
            placed
        };
        for &(input, id) in &types {
            let image = &inputs[input].image;
            let owner = place(input, id.token());
            for member in image.fields_of(id).map(Token::from).chain(image.methods_of(id).map(Token::from)) {
                place(input, member);
                let (_, name, _) = image.member(member).unwrap_or_default();
                members.entry((owner, image[name].to_owned())).or_default().push((input, member));
            }
        }
        Self { types, module_initializers, definitions, members }
    }

    /// The output's token for a TypeDef, Field or MethodDef.
    pub fn find(&self, input: InputId, token: Token) -> Option<Token> {
        self.definitions.get(&(input, token)).copied()
    }

    /// The inputs' fields and methods of this name that end up in the output's type `owner`.
    pub fn members_named(&self, owner: Token, name: &str) -> &[(InputId, Token)] {
        self.members.get(&(owner, name.to_owned())).map_or(&[], Vec::as_slice)
    }
}
