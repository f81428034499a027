/** A group's own questions: bringing them, writing them and taking them away. */
@NullMarked
package dev.studyhall.study.bank;

import org.jspecify.annotations.NullMarked;
