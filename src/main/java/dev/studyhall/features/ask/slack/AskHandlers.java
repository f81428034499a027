package dev.studyhall.features.ask.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.slack.ReplyButtons;
import dev.studyhall.core.group.Group;
import dev.studyhall.features.ask.Asking;
import dev.studyhall.features.practice.slack.OlderBank;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.UUID;

/** The Ask the group button, its form, and {@code /quiz ask on|off}. */
public final class AskHandlers implements ReplyButtons {
    private static final String ASK = "ask";
    private static final String ASK_IN = "ask_in";
    private static final String LINE = "line";
    private static final String TITLE = "Ask the group";
    private static final int CHANNELS_OFFERED = 20;

    private final Asking asking;
    private final OlderBank olderBank;
    private final Renderer render;

    public AskHandlers(Services services) {
        this.asking = new Asking(services);
        this.olderBank = new OlderBank(services, ASK);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(this::typed), ASK).inStudyChannel().suggestIf(command -> false);
        routes.button(ASK, Routes.Place.ASIDE, this::chooseChannel);
        routes.button(
                ASK_IN,
                Routes.Place.IN_PLACE,
                click -> form(
                        click.id(),
                        asking.group(click.member(), click.id(), Click.parse(click.detail(), Long::valueOf))));
        routes.formThatAsksSlack(ASK, this::submitted);
    }

    @Override
    public List<ButtonElement> under(Reply.Breakdown breakdown) {
        return breakdown.revision().isRetracted()
                ? List.of()
                : List.of(Widgets.button(TITLE, ASK, breakdown.showing().id()));
    }

    private Screen chooseChannel(Click click) {
        List<Group> groups = asking.groupsFor(click.member(), click.id());
        asking.requireUnderLimit(click.member());
        if (groups.size() == 1) {
            return form(click.id(), groups.get(0));
        }
        List<LayoutBlock> blocks = groups.stream()
                .limit(CHANNELS_OFFERED)
                .<LayoutBlock>map(group -> Text.markedUpWithButton(
                        "<#" + group.channel() + ">",
                        Widgets.button("Ask here", ASK_IN + ":" + group.id(), click.id())))
                .toList();
        return new Card("Which channel?", "Choose the channel to ask in.", blocks);
    }

    private Screen form(UUID showingId, Group group) {
        List<LayoutBlock> blocks = List.of(
                render.text(
                        "Your message is posted **under your name** in {}, in a thread for this question. It does not show what you picked.",
                        new Phrase.ChannelLink(group.channel())),
                FormFields.box(LINE, "What would you like to ask?", null, Asking.MAX_LENGTH));
        return new Form(
                Widgets.form(TITLE, "Ask", ASK, showingId + " " + group.id(), blocks),
                render.card(Phrase.of("The form did not open. Tap Ask the group again.")));
    }

    private Screen submitted(Submission submission) {
        String line = submission
                .inputs()
                .one(LINE)
                .orElse("")
                .replaceAll("[\\s\\p{Z}]+", " ")
                .strip();
        if (line.isEmpty() || line.codePointCount(0, line.length()) > Asking.MAX_LENGTH) {
            throw new Submission.Hint(LINE, Phrase.of("Write a line of at most {} characters.", Asking.MAX_LENGTH));
        }
        String[] ids = (submission.metadata() + " ").split(" ", 3);
        UUID showingId = Click.parse(ids[0], UUID::fromString);
        Group group = asking.group(submission.member(), showingId, Click.parse(ids[1], Long::valueOf));
        Phrase.ChannelLink channel = new Phrase.ChannelLink(group.channel());
        return render.card(asking.ask(submission.member(), showingId, group, line)
                .map(until -> Phrase.of(
                        "✅ Saved. Others can still answer this question, so I will post your line in {} once it closes. That will be {} or later.",
                        channel,
                        until.atZone(group.schedule().zone())))
                .orElse(Phrase.of("✅ I am posting your line in {}, in this question's thread.", channel)));
    }

    private Card typed(Command command) {
        String word = String.join(" ", command.words());
        if (word.equals("on") || word.equals("off")) {
            asking.setOff(command.member(), command.channel(), word.equals("off"));
            return render.card(Phrase.of(
                    word.equals("off")
                            ? "**Ask the group** is off in this channel. Lines that are still waiting will not be posted, and their writers will be told. Type `/quiz ask on` to undo that."
                            : "**Ask the group** is on in this channel."));
        }
        return render.card(
                Phrase.of(
                        "To ask your group about a question, tap **Ask the group** under its breakdown. `/quiz history` has your past ones."),
                Phrase.of("Organisers can switch it for their channel, with `/quiz ask off` and `/quiz ask on`."));
    }
}
