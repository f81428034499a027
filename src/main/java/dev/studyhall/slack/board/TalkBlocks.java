package dev.studyhall.slack.board;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.domain.Phrase;
import dev.studyhall.domain.Revision;
import dev.studyhall.domain.Sheet;
import dev.studyhall.domain.learning.Talk;
import dev.studyhall.slack.kit.Card;
import dev.studyhall.slack.kit.Pages;
import dev.studyhall.slack.kit.Passage;
import dev.studyhall.slack.kit.Run;
import dev.studyhall.slack.kit.Text;
import dev.studyhall.slack.kit.Voice;
import dev.studyhall.slack.question.QuestionBlocks;
import dev.studyhall.slack.question.Reasons;
import dev.studyhall.study.delivery.Outgoing;
import java.time.format.TextStyle;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;

/** The part of the weekly post that a group can use as its meeting's agenda, and the reply in its thread. */
public final class TalkBlocks {
    private static final int BAR_CELLS = 5;

    private final Voice voice;

    public TalkBlocks(Voice voice) {
        this.voice = voice;
    }

    /** For the channel itself, so it names no option. */
    List<LayoutBlock> agenda(Talk talk) {
        List<LayoutBlock> blocks = new ArrayList<>();
        if (!talk.weakest().isEmpty()) {
            List<Phrase> lines = new ArrayList<>(List.of(Phrase.of("**🧭 Weakest in the last four weeks**")));
            talk.weakest()
                    .forEach(score -> lines.add(Phrase.of(
                            "{}  **{}%**  {}", Text.bar(score.percent(), BAR_CELLS), score.percent(), score.label())));
            blocks.add(voice.lines(lines));
        }
        talk.hardest()
                .ifPresent(poll -> blocks.addAll(new Passage()
                        .add(Run.bold("🧩 The hardest question"))
                        .add(Run.plain("\n" + poll.score().percent() + "% got "
                                + poll.post().date().getDayOfWeek().getDisplayName(TextStyle.FULL, Locale.ENGLISH)
                                + "'s right. What tempted the others is in the thread."))
                        .quote()
                        .add(Run.plain(Text.excerpt(poll.revision().question().stem())))
                        .blocks()));
        return blocks;
    }

    public Card of(Outgoing.WeeklyThread thread) {
        Talk.Poll poll = thread.poll();
        Sheet.Line tempting = poll.tempting().orElse(null);
        if (tempting == null || poll.post().voided() || poll.revision().standing() == Revision.Standing.RETRACTED) {
            return voice.card(Phrase.of("The question that was discussed here has since been corrected or withdrawn."));
        }
        Sheet sheet = new Sheet(poll.revision().question(), poll.post().order());
        List<LayoutBlock> blocks = new ArrayList<>(
                List.of(voice.say("**🧩 To talk through: why did {} look right?**", tempting.letter())));
        blocks.addAll(QuestionBlocks.stem(sheet.question()));
        blocks.addAll(Reasons.option(
                "❌ " + tempting.letter() + " · Wrong, and "
                        + poll.votes().percentPicking(tempting.option().id()) + "% picked it",
                tempting.option()));
        sheet.lines().stream()
                .filter(line -> line.option().correct())
                .forEach(line -> blocks.addAll(Reasons.option("✅ " + line.letter() + " · Right", line.option())));
        return voice.card(Phrase.of("The week's hardest question, to talk through."), Pages.first(blocks));
    }
}
