package dev.studyhall.features.home.slack;

import com.slack.api.model.block.SectionBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.Overviews;
import dev.studyhall.features.readiness.slack.ProgressBlocks;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import java.util.ArrayList;
import java.util.List;

/** The three things that a member would do next, for screens other than Home. */
public final class NextSteps {
    private static final int SHOWN = 3;

    private final Overviews overviews;
    private final Registry registry;

    public NextSteps(Services services) {
        this.overviews = new Overviews(services);
        this.registry = services.registry();
    }

    /** Home's tasks, and then whatever else is useful. Each has a button. */
    public List<SectionBlock> of(Member member) {
        Overview overview = overviews.of(member, null);
        HomeContent home = HomeContent.of(registry, overview);
        List<SectionBlock> steps = new ArrayList<>(home.tasks().isEmpty() ? home.suggestions() : home.tasks());
        overview.progress().ifPresent(shown -> {
            if (shown.pace().isEmpty()) {
                steps.add(Text.withButton("🎯 You have no exam date yet.", Widgets.command("My exam date", "goal")));
            }
            steps.add(Text.withButton("📈 See how ready you are.", Widgets.command("My stats", "stats")));
            steps.add(Text.withButton(
                    "💪 Work on "
                            + shown.focus()
                                    .map(Exam.Domain::name)
                                    .orElse(shown.exam().label()) + ".",
                    ProgressBlocks.drillButton(shown)));
            steps.add(Text.withButton(
                    "📝 Go over what you missed or saved.", Widgets.command("Cheat sheet", "cheatsheet")));
        });
        steps.add(Text.withButton("🗂️ See which exams I have questions for.", Widgets.command("Exams", "exams")));
        Widgets.primary((ButtonElement) steps.get(0).getAccessory());
        return steps.stream().limit(SHOWN).toList();
    }
}
