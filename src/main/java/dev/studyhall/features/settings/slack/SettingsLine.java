package dev.studyhall.features.settings.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.platform.Member;

/** A feature's line in {@code /quiz settings}. */
public interface SettingsLine {
    LayoutBlock line(Member member);
}
