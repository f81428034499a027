package dev.studyhall.core.answer;

import dev.studyhall.platform.Member;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.database.GroupCommit;
import dev.studyhall.platform.slack.route.Origin;
import java.util.Set;
import java.util.UUID;

/** Takes the taps and pads. A burst of answers to one post shares its reads and its commits, so the bot has one of these. */
public final class AnswerBatches {
    private final GroupCommit<Grading.Try, Reply> commits;

    public AnswerBatches(Services services) {
        Answering answering = new Answering(services);
        this.commits = new GroupCommit<>((key, tries) -> answering.store(
                key.workspace(), tx -> new Grading(tx, services, key.workspace(), key.id()).grade(tries)));
    }

    /** A tap on a letter: the answer itself, or the way to a pad when it takes several or the member confirms first. */
    public Reply tap(Member member, Origin origin, UUID showingId, String letter) {
        return commits.submit(
                new GroupCommit.Key(member.workspace(), showingId),
                new Grading.Try(member, origin, Set.of(letter), false));
    }

    public Reply submit(Member member, Origin origin, UUID showingId, Set<String> letters) {
        return commits.submit(
                new GroupCommit.Key(member.workspace(), showingId), new Grading.Try(member, origin, letters, true));
    }
}
