/** What every format shares: a question as its file gave it, and the rules that accept or skip it. */
@NullMarked
package dev.studyhall.formats.json;

import org.jspecify.annotations.NullMarked;
