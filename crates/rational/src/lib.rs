//! Exact rational numbers with repeating decimals and mixed numbers.
