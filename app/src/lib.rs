//! The Paiyou program: its window and its commands.
