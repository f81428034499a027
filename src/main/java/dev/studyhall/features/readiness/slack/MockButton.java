package dev.studyhall.features.readiness.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.platform.Registry;
import java.util.List;

/** Lets other features offer a mock exam. */
public interface MockButton {
    ButtonElement offer(Exam exam);

    static List<ButtonElement> of(Registry registry, Exam exam) {
        return registry.all(MockButton.class).stream().map(it -> it.offer(exam)).toList();
    }
}
