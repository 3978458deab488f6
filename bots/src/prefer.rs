//! Manners are preferences: none may leave a bot without a move.

/// Keeps the choices that are `fine`, if there are any.
pub(crate) fn prefer<T: Copy>(choices: &mut Vec<T>, fine: impl Fn(T) -> bool) {
    let kept: Vec<T> = choices.iter().copied().filter(|&choice| fine(choice)).collect();
    if !kept.is_empty() {
        *choices = kept;
    }
}
