//! Questions about a board that take many searches or counts to answer.

pub(crate) mod compare;
