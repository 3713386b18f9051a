"""The menu behind a held knob, and its pages. Each covers the match, and leads back to it."""
