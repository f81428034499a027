package dev.studyhall.app.demo;

import dev.studyhall.app.Studyhall;
import dev.studyhall.sandbox.Channel;
import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import java.util.ArrayList;
import java.util.List;
import java.util.random.RandomGenerator;

/**
 * A simulated learner.
 *
 * @param skill the chance of a right answer
 * @param attendance the chance of answering a post at all
 */
record SampleMember(Person person, String team, double skill, double attendance) {
    void mayAnswer(Message post, AnswerKey.Letters key, RandomGenerator random, Studyhall bot) {
        if (random.nextDouble() >= attendance) {
            return;
        }
        List<String> picks = picks(key, random);
        person.click(post, picks.get(0));
        bot.awaitReplies();
        person.modal().filter(modal -> modal.json().has("submit")).ifPresent(pad -> {
            person.tick(pad, picks.toArray(String[]::new));
            person.submit();
            bot.awaitReplies();
        });
        person.modal().ifPresent(breakdown -> person.closeModal());
    }

    void join(Message weekPost, boolean shares, Studyhall bot) {
        person.click(weekPost, "Join");
        bot.awaitReplies();
        person.click(person.modal().orElseThrow(), shares ? "Share my progress" : "Join without sharing");
        bot.awaitReplies();
        person.reload();
    }

    void practise(Channel channel, int count, AnswerKey key, RandomGenerator random, Studyhall bot) {
        for (int done = 0; done < count; done++) {
            person.type(channel, "/quiz");
            bot.awaitReplies();
            Message question =
                    person.ephemerals(channel).get(person.ephemerals(channel).size() - 1);
            List<String> picks = picks(key.find(question.text()).orElseThrow(), random);
            if (picks.size() > 1) {
                person.tick(question, picks.toArray(String[]::new));
            }
            person.click(question, picks.size() > 1 ? "Submit" : picks.get(0));
            bot.awaitReplies();
        }
    }

    /** In a live round, where the pad is a private reply in the thread. */
    void vote(Channel channel, Message question, List<String> picks, Studyhall bot) {
        person.click(question, picks.get(0));
        bot.awaitReplies();
        for (Message pad : person.ephemerals(channel)) {
            if (pad.threadTs().equals(question.threadTs()) && pad.buttons().contains("Submit")) {
                person.tick(pad, picks.toArray(String[]::new));
                person.click(pad, "Submit");
                bot.awaitReplies();
            }
        }
        person.reload();
    }

    private List<String> picks(AnswerKey.Letters key, RandomGenerator random) {
        return picks(key, random.nextDouble() < skill, random);
    }

    static List<String> picks(AnswerKey.Letters key, boolean right, RandomGenerator random) {
        List<String> picks = new ArrayList<>(key.right());
        if (!right && !key.wrong().isEmpty()) {
            picks.set(
                    random.nextInt(picks.size()),
                    key.wrong().get(random.nextInt(key.wrong().size())));
        }
        return picks;
    }
}
