/** Questions typed as text or Markdown, or pasted from a web page. */
@NullMarked
package dev.studyhall.formats.text;

import org.jspecify.annotations.NullMarked;
