package dev.studyhall.features.chat.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.slack.ReasonBlocks;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.command.slack.CommandButtons;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.question.LetteredQuestion;
import dev.studyhall.features.chat.Chat;
import dev.studyhall.features.chat.PlainRequests;
import dev.studyhall.features.history.slack.HistoryHandlers;
import dev.studyhall.features.home.slack.NextSteps;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.Pages;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A direct message is a command, a question about an option, or else gets a few buttons. */
public final class ChatHandlers {

    private static final Pattern WHY = Pattern.compile(
            "(?:but |and )?(?:why(?: not| is| isn t| isnt| is it not| is it| isn t it)?|what about|what s wrong with|what is wrong with|explain)(?: option| answer)? ([a-y])(?: is)?(?: not)?(?: wrong| right| correct| incorrect)?");

    private final Chat chat;
    private final Catalogue catalogue;
    private final CommandButtons commands;
    private final NextSteps steps;
    private final ReplyView replies;
    private final Routes routes;
    private final Renderer render;

    public ChatHandlers(Services services) {
        this.chat = new Chat(services);
        this.catalogue = new Catalogue(services);
        this.commands = new CommandButtons(services);
        this.steps = new NextSteps(services);
        this.replies = new ReplyView(services);
        this.routes = services.registry().routes();
        this.render = services.render();
    }

    public Screen reply(Routes.DirectMessage message) {
        Member member = message.member();
        if (!chat.isNew(member, message.eventId())) {
            return Routes.NO_REPLY;
        }
        if (message.text().length() > Routes.MAX_COMMAND) {
            return notUnderstood(member, "");
        }
        String command = PlainRequests.asCommand(message.text());
        String words = String.join(" ", Words.inProse(command));
        Matcher why = WHY.matcher(words);
        if (why.matches()) {
            return reason(member, why.group(1).toUpperCase(Locale.ROOT));
        }
        if (words.matches("why|explain")) {
            return replies.of(last(member));
        }
        if (words.matches("[a-h]")) {
            throw new MemberException("To answer, tap a letter under the question.");
        }
        if (words.matches("stop|pause")) {
            throw new MemberException("What should I {}?", words)
                    .offering("My reminders", "remind off")
                    .offering("A channel's questions", words);
        }
        if (!isCommand(member, command)) {
            return notUnderstood(member, words);
        }

        Screen screen = commands.run(new Command(member, message.channel(), false, command));
        // Slack opens a form only after a tap.
        if (screen instanceof Form form && form.asModal().getSubmit() != null) {
            Phrase news = Phrase.of("That takes a form.");
            return render.card(
                    news,
                    List.of(
                            render.text(news),
                            Widgets.row(Widgets.primary(Widgets.command("Open the form", command)))));
        }
        return screen;
    }

    private boolean isCommand(Member member, String text) {
        List<String> opening = Words.of(text).stream().limit(2).toList();
        ExamName named = ExamName.among(opening, catalogue.exams(member));
        return !routes.verbOf(text).equals(Routes.NO_VERB)
                || (named.exam().isPresent() && !named.rest().contains(opening.get(0)));
    }

    private Reply last(Member member) {
        return chat.lastBreakdown(member)
                .orElseThrow(() -> new MemberException("Answer a question first. Then ask me about any of its options.")
                        .offering("Start today's set", "today"));
    }

    private Screen reason(Member member, String letter) {
        Reply last = last(member);

        if (!(last instanceof Reply.Breakdown breakdown)) {
            return replies.of(last);
        }
        List<LetteredQuestion.Line> lines = breakdown.lettered().lines();
        LetteredQuestion.Line line = lines.stream()
                .filter(it -> it.letter().equals(letter))
                .findFirst()
                .orElseThrow(() -> new MemberException(
                        "Your last question has no {}. Its options run from A to {}.",
                        letter,
                        lines.get(lines.size() - 1).letter()));
        List<LayoutBlock> blocks = new ArrayList<>(ReasonBlocks.caution(breakdown.revision()));
        blocks.add(Text.note(
                "From your last breakdown: " + Text.excerpt(breakdown.revision().stem())));
        blocks.addAll(Pages.first(ReasonBlocks.option(ReasonBlocks.mark(line), line.option())));
        if (line.option().why() == null) {
            blocks.add(Text.note("This question gives no reason for that option."));
        }
        blocks.add(Widgets.row(HistoryHandlers.button(
                "The whole breakdown", breakdown.showing().id())));
        return render.card(Phrase.of("About an option of your last question."), blocks);
    }

    private Card notUnderstood(Member member, String words) {
        Phrase news = Phrase.of(
                "I can't chat, but I understand commands, such as `today` or `search` and a few words. After a question, you can ask `why not C?`");
        List<LayoutBlock> blocks = new ArrayList<>(List.of(render.text(news)));
        blocks.addAll(steps.of(member));
        blocks.add(Widgets.row(
                Widgets.command("Help", "help"),
                Widgets.command(
                        "Search questions",
                        Words.shortened("search " + words, 100).strip()),
                Widgets.command("Import questions", "import")));
        return render.card(Phrase.of("Here is what you can do next."), blocks);
    }
}
