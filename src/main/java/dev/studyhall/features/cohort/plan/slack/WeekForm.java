package dev.studyhall.features.cohort.plan.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.PlanWeek;
import dev.studyhall.features.cohort.plan.StudyPlan;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The form for one week of a plan. */
final class WeekForm {
    static final String ID = "plan_week";
    static final String TOPICS = "topics";
    static final String NOTE = "note";
    static final String PLACE = "place";

    private WeekForm() {}

    static Form of(ChannelPlan shown, int weekId) {
        StudyPlan plan = shown.plan();
        int number = plan.numberOf(weekId);
        if (number < Math.max(1, plan.week())) {
            throw new MemberException(
                    "That week is over, or has been joined with another. Type `/quiz plan` to see the plan as it is now.");
        }
        PlanWeek week = plan.numbered(number);
        // Weeks that were joined have all their notes.
        String note = Words.shortened(week.note(), FormFields.MAX_TEXT);
        List<LayoutBlock> blocks = new ArrayList<>(
                List.of(Text.note(WeekView.dates(plan, number) + ". A week without topics is for revision.")));
        FormFields.checkboxes(
                        TOPICS,
                        "Topics",
                        shown.topics().stream()
                                .map(topic -> Widgets.option(topic.label(), topic.id()))
                                .toList(),
                        Set.copyOf(week.topics()))
                .forEach(group -> blocks.add(FormFields.optional(group)));
        blocks.add(FormFields.optional(FormFields.hinted(
                FormFields.box(
                        NOTE,
                        "Note or link",
                        note,
                        Math.min(FormFields.MAX_TEXT, Math.max(PlanWeek.MAX_NOTE, note.length()))),
                "The whole channel can read it.")));
        if (plan.canMove(number)) {
            blocks.add(FormFields.select(
                    PLACE,
                    "Move it to",
                    IntStream.rangeClosed(1, plan.weeks().size())
                            .filter(plan::canMove)
                            .mapToObj(place -> Widgets.option("Week " + place, place))
                            .toList(),
                    Integer.toString(number)));
        }
        return Form.behindButton(Widgets.form(
                "Week " + number,
                "Save",
                ID,
                plan.id() + " " + weekId + " " + number + " "
                        + Set.copyOf(week.topics()).hashCode() + " " + note.hashCode(),
                blocks));
    }
}
