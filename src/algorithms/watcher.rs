//! How a method reports its steps.

/// The watcher that looks at nothing, and never stops a method.
pub struct Silent;
