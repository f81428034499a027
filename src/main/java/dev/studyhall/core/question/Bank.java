package dev.studyhall.core.question;

import dev.studyhall.core.exam.Exam;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The contents of a question file or a bank folder. A loose file need not name an exam. */
public record Bank(@Nullable Exam exam, List<Question> questions) {}
