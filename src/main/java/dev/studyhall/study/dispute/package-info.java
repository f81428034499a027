/** Doubts about questions, and putting right what was scored and taught by a faulty one. */
@NullMarked
package dev.studyhall.study.dispute;

import org.jspecify.annotations.NullMarked;
