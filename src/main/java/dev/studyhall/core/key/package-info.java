/** Who may see a key. */
@NullMarked
package dev.studyhall.core.key;

import org.jspecify.annotations.NullMarked;
