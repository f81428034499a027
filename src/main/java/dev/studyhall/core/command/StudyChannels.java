package dev.studyhall.core.command;

import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.GroupTable;
import dev.studyhall.platform.Context;
import dev.studyhall.platform.Directory;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import java.util.List;
import java.util.Set;

/** The study channels that a member is in, for a command that was given outside them. */
public final class StudyChannels {
    private final Context context;
    private final Directory directory;

    public StudyChannels(Services services) {
        this.context = services.context();
        this.directory = services.directory();
    }

    public List<String> of(Member member) {
        Set<String> own = directory.channels(member);
        return context.database().get(tx -> new GroupTable(tx).all(member.workspace())).stream()
                .map(Group::channel)
                .filter(own::contains)
                .toList();
    }
}
