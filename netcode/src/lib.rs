//! Hosting and joining a card room.
