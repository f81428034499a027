package dev.studyhall.features.disputes.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.features.disputes.Case;
import java.util.List;

/** The buttons that a feature puts under a question whose key its viewer may see. */
public interface CaseButtons {
    List<ButtonElement> of(Case found);
}
