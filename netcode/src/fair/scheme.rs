//! The commitments, and the permutation that the players' values give.

use paiyou_rules::{Card, Dice, Seat};

use crate::protocol::HandId;
use crate::protocol::hand::{Opening, Salt};
use crate::{Bytes, Hash};

/// Binds the host to the card at one position of its own deck.
pub(crate) fn commitment(hand: HandId, position: u16, card: Card, salt: &Salt) -> Hash {
    let parts: [&[u8]; 4] =
        [&hand.to_le_bytes(), &position.to_le_bytes(), &[card.index()], &salt.0];
    Hash::derive("paiyou 1 card", &parts)
}

/// Binds a seat to its value. It names the seat, so that nobody can pledge a copy.
pub fn pledge(hand: HandId, seat: Seat, value: &Hash) -> Hash {
    Hash::derive("paiyou 1 pledge", &[&hand.to_le_bytes(), &[seat], &value.0])
}

/// All that the players' values decide.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shuffle {
    /// For each place in dealing order, the position in the host's deck.
    pub positions: Vec<u16>,
    /// The first seat, where the game leaves that to chance.
    pub lot: Seat,
}

impl Shuffle {
    /// `values` has one entry for each seat.
    pub fn new(hand: HandId, commitments: &[Hash], values: &[Option<Hash>]) -> Shuffle {
        let mut input = hand.to_le_bytes().to_vec();
        input.extend((commitments.len() as u16).to_le_bytes());
        input.extend(commitments.iter().flat_map(|commitment| commitment.0));
        for value in values {
            input.push(u8::from(value.is_some()));
            input.extend(value.iter().flat_map(|value| value.0));
        }
        let mut dice = Dice::from_key(Hash::derive("paiyou 1 seed", &[&input]).0);
        let mut positions: Vec<u16> = (0..commitments.len() as u16).collect();
        dice.shuffle(&mut positions);
        Shuffle { positions, lot: dice.below(values.len() as u32) as Seat }
    }

    pub(crate) fn confirms(&self, hand: HandId, commitments: &[Hash], opening: &Opening) -> bool {
        self.positions.get(usize::from(opening.place)).is_some_and(|&position| {
            let opened = commitment(hand, position, opening.card, &opening.salt);
            commitments.get(usize::from(position)) == Some(&opened)
        })
    }
}

/// The host's own deck. Its order and its salts all follow from one secret.
pub(crate) struct SealedDeck {
    hand: HandId,
    secret: Hash,
    cards: Vec<Card>,
}

impl SealedDeck {
    pub(crate) fn new(hand: HandId, secret: Hash, mut cards: Vec<Card>) -> SealedDeck {
        Dice::from_key(Hash::derive("paiyou 1 host order", &[&secret.0]).0).shuffle(&mut cards);
        SealedDeck { hand, secret, cards }
    }

    fn salt(&self, position: u16) -> Salt {
        let hash = blake3::keyed_hash(&self.secret.0, &position.to_le_bytes());
        Bytes(std::array::from_fn(|at| hash.as_bytes()[at]))
    }

    pub(crate) fn commitments(&self) -> Vec<Hash> {
        let commit =
            |(position, &card)| commitment(self.hand, position, card, &self.salt(position));
        (0..).zip(&self.cards).map(commit).collect()
    }

    pub(crate) fn card(&self, position: u16) -> Card {
        self.cards[usize::from(position)]
    }

    pub(crate) fn open(&self, place: usize, position: u16) -> Opening {
        Opening { place: place as u16, card: self.card(position), salt: self.salt(position) }
    }
}

/// A deck as a record writes it.
pub(crate) fn spell_deck(places: impl Iterator<Item = Option<Card>>) -> String {
    let words = places.map(|card| card.map_or("??".to_owned(), |card| card.to_string()));
    words.collect::<Vec<_>>().join(" ")
}
