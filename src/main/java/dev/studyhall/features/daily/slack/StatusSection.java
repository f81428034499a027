package dev.studyhall.features.daily.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.group.Group;
import dev.studyhall.platform.Member;
import java.util.List;

/** A feature's part of a channel's status, which also follows every change to the channel. */
public interface StatusSection {
    List<LayoutBlock> inStatus(Member member, Group group);
}
