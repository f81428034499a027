package dev.studyhall.features.guide.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.platform.Member;
import java.util.Optional;

/** A button under {@code /quiz help}, for a command that a bank's name hides in this workspace. */
public interface HelpButton {
    Optional<ButtonElement> underHelp(Member member);
}
