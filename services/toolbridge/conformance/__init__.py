"""`toolbridge conformance`: cases that any device SDK can take. See docs/conformance.md."""
