package dev.studyhall.features.daily.slack;

import com.slack.api.model.block.composition.OptionObject;
import com.slack.api.model.block.element.CheckboxesElement;
import com.slack.api.model.block.element.TimePickerElement;
import com.slack.api.model.view.View;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.group.Plan;
import dev.studyhall.features.daily.Setup;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Inputs;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Schedule;
import dev.studyhall.platform.time.Zones;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.LocalTime;
import java.time.ZoneId;
import java.time.format.TextStyle;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The form behind a bare {@code /quiz setup}, out and back. */
final class SetupForm {
    static final String ID = "setup";
    static final String EXAM_DATE = "exam_date";

    private static final String EXAM = "exam";
    private static final String TIME = "time";
    private static final String DAYS = "days";
    private static final String ZONE = "zone";
    private static final String PER_DAY = "per_day";
    private static final String ORGANISERS = "organisers";
    private static final String VALUE = "value";

    private SetupForm() {}

    static View view(String channel, Setup.Form form, Catalogue catalogue, Member member) {
        Plan plan = form.plan();
        Schedule schedule = plan.schedule();
        List<OptionObject> exams = catalogue.exams(member).stream()
                .map(exam -> Widgets.option(
                        exam.label() + (catalogue.retirement(exam).isPresent() ? " (retired): " : ": ") + exam.name(),
                        exam.id()))
                .toList();
        List<OptionObject> counts = IntStream.rangeClosed(1, Plan.MAX_PER_DAY)
                .mapToObj(count -> Widgets.option(Integer.toString(count), count))
                .toList();
        return Widgets.form(
                "Daily question",
                "Save",
                ID,
                channel,
                List.of(
                        FormFields.select(EXAM, "Exam", exams, plan.exam()),
                        Widgets.input(
                                TIME,
                                "Time",
                                TimePickerElement.builder()
                                        .actionId(VALUE)
                                        .initialTime(schedule.time().toString())
                                        .build()),
                        Widgets.input(
                                DAYS,
                                "Days",
                                CheckboxesElement.builder()
                                        .actionId(VALUE)
                                        .options(days(Schedule.EVERY_DAY))
                                        .initialOptions(days(schedule.days()))
                                        .build()),
                        FormFields.hinted(
                                FormFields.line(
                                        ZONE, "Time zone", schedule.zone().getId(), 60),
                                "A city or a zone, like Tokyo, Europe/London or UTC+2."),
                        FormFields.select(PER_DAY, "Questions a day", counts, Integer.toString(plan.perDay())),
                        FormFields.optional(FormFields.hinted(
                                FormFields.date(EXAM_DATE, "Exam date", plan.examDate()),
                                "Each post counts down to it.")),
                        FormFields.optional(
                                FormFields.hinted(
                                        FormFields.members(
                                                ORGANISERS, "Organisers", form.organisers(), Setup.MAX_ORGANISERS + 1),
                                        "They can change, pause and stop the daily question. So can whoever first set it up, and workspace admins."))));
    }

    static Setup.Form read(Inputs inputs) {
        Set<DayOfWeek> days = inputs.all(DAYS).stream()
                .map(day -> Click.parse(day, DayOfWeek::valueOf))
                .collect(Collectors.toSet());
        if (days.isEmpty()) {
            throw new Submission.Hint(DAYS, Phrase.of("Tick at least one day."));
        }
        Schedule schedule = new Schedule(Click.parse(given(inputs, TIME), LocalTime::parse), days, zone(inputs));
        LocalDate examDate = inputs.one(EXAM_DATE)
                .map(date -> Click.parse(date, LocalDate::parse))
                .orElse(null);
        return new Setup.Form(
                new Plan(
                        given(inputs, EXAM), schedule, Click.parse(given(inputs, PER_DAY), Integer::valueOf), examDate),
                Set.copyOf(inputs.all(ORGANISERS)));
    }

    private static ZoneId zone(Inputs inputs) {
        return Submission.under(ZONE, () -> Zones.read(Words.echo(given(inputs, ZONE))));
    }

    private static String given(Inputs inputs, String blockId) {
        return inputs.one(blockId).orElseThrow(() -> new Submission.Hint(blockId, Phrase.of("Please fill this in.")));
    }

    private static List<OptionObject> days(Set<DayOfWeek> days) {
        return days.stream()
                .sorted()
                .map(day -> Widgets.option(day.getDisplayName(TextStyle.FULL, Locale.ENGLISH), day.name()))
                .toList();
    }
}
