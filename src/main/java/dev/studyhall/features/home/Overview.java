package dev.studyhall.features.home;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.learning.Learner;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.platform.Member;
import java.util.List;
import java.util.Optional;

/**
 * What every section of Home, and of {@code /quiz stats}, starts from.
 *
 * @param progress in the exam shown; empty for someone who has neither answers nor a goal
 * @param exams the others that they study, or for a newcomer those on offer
 * @param groups the workspace's channels that are not stopped
 * @param ownGroups those of them that the member organises, or has answered in lately
 */
public record Overview(
        Learner learner,
        boolean admin,
        Optional<Progress> progress,
        List<Exam> exams,
        List<Group> groups,
        List<Group> ownGroups) {
    public Member member() {
        return learner.member();
    }

    public boolean organises(Group group) {
        return admin || group.allOrganisers().contains(member().id());
    }
}
