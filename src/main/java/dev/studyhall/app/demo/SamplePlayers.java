package dev.studyhall.app.demo;

import dev.studyhall.app.Studyhall;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Sandbox;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.random.RandomGenerator;

/** Has the sample members play along in live rounds. The first question always divides them, to show a second vote. */
final class SamplePlayers {
    /** The share of their doubt that members lose in a discussion. */
    private static final double GAIN = 0.7;

    private final Sandbox slack;
    private final Studyhall bot;
    private final AnswerKey key;
    private final RandomGenerator random;
    private final Set<String> met = new HashSet<>();

    /** The last member's vote, which waits for the viewer's next gesture so that the question stays on screen. */
    private final List<Runnable> slowVotes = new ArrayList<>();

    SamplePlayers(Sandbox slack, Studyhall bot, AnswerKey key, RandomGenerator random) {
        this.slack = slack;
        this.bot = bot;
        this.key = key;
        this.random = random;
    }

    /** Returns whether anyone did anything. */
    boolean play(List<SampleMember> members) {
        int metBefore = met.size();
        boolean votedLate = !slowVotes.isEmpty();
        slowVotes.forEach(Runnable::run);
        slowVotes.clear();
        for (Channel channel : slack.channels()) {
            channel.messages().stream()
                    .filter(message ->
                            message.buttons().contains("Join") && message.text().contains("Live round"))
                    .forEach(lobby -> play(members, channel, lobby));
        }
        return votedLate || met.size() > metBefore;
    }

    private void play(List<SampleMember> members, Channel channel, Message lobby) {
        if (met.add(lobby.id())) {
            members.forEach(member -> member.person().click(lobby, "Join"));
            bot.awaitReplies();
            members.forEach(member -> member.person().reload());
        }
        for (Message question : channel.thread(lobby)) {
            if (question.buttons().contains("A") && met.add(question.id())) {
                key.find(question.text()).ifPresent(letters -> vote(members, channel, question, letters));
            }
        }
    }

    private void vote(List<SampleMember> members, Channel channel, Message question, AnswerKey.Letters letters) {
        for (int seat = 0; seat < members.size(); seat++) {
            SampleMember member = members.get(seat);
            double doubt = (1 - member.skill()) * (question.text().contains("vote again") ? 1 - GAIN : 1);
            boolean right = question.text().startsWith("Question 1 of")
                    ? seat < members.size() / 2
                    : random.nextDouble() >= doubt;
            Runnable vote = () -> member.vote(channel, question, SampleMember.picks(letters, right, random), bot);
            if (seat < members.size() - 1) {
                vote.run();
            } else {
                slowVotes.add(vote);
            }
        }
    }
}
