package dev.studyhall.features.home.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.SectionBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.readiness.slack.ProgressBlocks;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;

/** The Home tab, and its short form. */
final class HomeView {
    private static final int EXAMS_OFFERED = 6;
    private static final int CHANNELS_OFFERED = 3;

    private final Renderer render;
    private final Registry registry;
    private final ProgressBlocks progress;

    HomeView(Services services) {
        this.render = services.render();
        this.registry = services.registry();
        this.progress = new ProgressBlocks(services.render());
    }

    Card home(Overview overview) {
        HomeContent content = HomeContent.of(registry, overview);

        List<LayoutBlock> blocks = today(overview, content);
        if (!content.shortcuts().isEmpty()) {
            blocks.add(Widgets.row(content.shortcuts()));
        }
        if (overview.progress().isPresent()) {
            blocks.addAll(readiness(overview, overview.progress().get(), content));
        } else {
            blocks.add(Text.divider());
            blocks.addAll(welcome(overview));
        }
        blocks.addAll(content.sections());
        if (!content.forOrganisers().isEmpty()) {
            blocks.addAll(HomeContent.heading("🛠️ Your channels"));
            blocks.addAll(content.forOrganisers());
        }
        blocks.addAll(content.footer());
        blocks.add(Text.note("Only you see this page."));

        return new Card("Studyhall", "Your study at a glance.", blocks);
    }

    Card stats(Overview overview) {
        Progress shown = overview.progress().orElse(null);
        if (shown == null) {
            return render.card(Phrase.of("You have no answers yet, so there is nothing to count."), welcome(overview));
        }
        HomeContent content = new HomeContent(overview);
        shown.pace().map(progress::pace).ifPresent(content.lines()::add);
        registry.all(HomeSection.class).forEach(section -> section.addToStats(overview, content));
        content.buttons().add(ProgressBlocks.drillButton(shown));

        List<LayoutBlock> blocks =
                new ArrayList<>(List.of(Text.header("Your " + shown.exam().label() + " stats")));
        blocks.addAll(progress.readiness(shown));
        if (!content.lines().isEmpty()) {
            blocks.add(render.lines(content.lines()));
        }
        blocks.add(Widgets.row(content.buttons()));
        return render.card(Phrase.of("Your {} stats.", shown.exam().label()), blocks);
    }

    /** The first line is the next step. It has the only green button, which is not offered again below. */
    private List<LayoutBlock> today(Overview overview, HomeContent content) {
        overview.progress().map(HomeView::drillSuggestion).ifPresent(content.suggestions()::add);
        List<SectionBlock> tasks = content.tasks().isEmpty()
                ? content.suggestions().stream().limit(1).toList()
                : content.tasks();
        List<LayoutBlock> blocks = new ArrayList<>();
        if (!tasks.isEmpty()) {
            ButtonElement next = (ButtonElement) tasks.get(0).getAccessory();
            content.buttons().remove(next);
            Widgets.primary(next);
            blocks.add(Text.header("Today"));
            blocks.addAll(tasks);
            if (!content.lines().isEmpty()) {
                blocks.add(render.lines(content.lines()));
            }
        }
        return blocks;
    }

    private static SectionBlock drillSuggestion(Progress shown) {
        String focus = shown.focus()
                .map(domain -> " The most useful work now is " + domain.name() + ".")
                .orElse("");
        return Text.withButton("✅ Nothing is due." + focus, ProgressBlocks.drillButton(shown));
    }

    private List<LayoutBlock> readiness(Overview overview, Progress shown, HomeContent content) {
        List<LayoutBlock> blocks =
                new ArrayList<>(HomeContent.heading("📈 " + shown.exam().label() + " readiness"));
        blocks.addAll(progress.readiness(shown));
        blocks.addAll(content.notes());
        overview.exams().stream()
                .limit(EXAMS_OFFERED)
                .forEach(exam -> content.buttons()
                        .add(Widgets.button("Show " + exam.label(), HomeHandlers.SHOW + ":" + exam.id(), exam.id())));
        if (!content.buttons().isEmpty()) {
            blocks.add(Widgets.row(content.buttons()));
        }
        blocks.addAll(content.results());
        return blocks;
    }

    private List<LayoutBlock> welcome(Overview overview) {
        List<LayoutBlock> blocks = new ArrayList<>(
                List.of(
                        Text.header("👋 Try one question"),
                        render.text(
                                "Only you see it and your result. From then on, Studyhall brings back what you miss and shows how ready you are.")));
        if (!overview.exams().isEmpty()) {
            blocks.add(Widgets.row(overview.exams().stream()
                    .limit(EXAMS_OFFERED)
                    .map(exam ->
                            PracticeHandlers.drillButton("Practise " + exam.label(), new Drill(exam.id(), null, null)))
                    .toList()));
        }
        blocks.add(
                overview.groups().isEmpty()
                        ? render.text(
                                "To study with others, type `/quiz setup` in a channel, and it gets a question every day.")
                        : render.text(
                                "To study with others, answer the daily question in {}.",
                                Phrase.series(
                                        overview.groups().stream()
                                                .limit(CHANNELS_OFFERED)
                                                .map(it -> new Phrase.ChannelLink(it.channel()))
                                                .toList(),
                                        "or")));
        return blocks;
    }
}
