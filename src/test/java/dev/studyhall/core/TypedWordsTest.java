package dev.studyhall.core;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.exam.ExamName;
import dev.studyhall.core.exam.Topics;
import dev.studyhall.core.question.Bank;
import dev.studyhall.features.daily.PlanChange;
import dev.studyhall.features.teams.TeamName;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.text.Words;
import dev.studyhall.platform.time.Cities;
import dev.studyhall.platform.time.Dates;
import dev.studyhall.platform.time.Zones;
import dev.studyhall.scenario.TestBanks;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TypedWordsTest {
    private static final List<Exam> EXAMS =
            TestBanks.builtIn().stream().map(Bank::exam).toList();
    private static final LocalDate TODAY = LocalDate.of(2026, 12, 25);

    private static String read(String text) {
        PlanChange change = PlanChange.read(text, EXAMS);
        return Stream.of(
                        change.exam().map(Exam::id),
                        change.time(),
                        change.days()
                                .map(days -> days.stream()
                                        .sorted()
                                        .map(day -> Integer.toString(day.getValue()))
                                        .collect(Collectors.joining())),
                        change.zone(),
                        change.perDay())
                .map(part -> part.map(Object::toString).orElse("-"))
                .collect(Collectors.joining(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pmle 09:00 weekdays                      | pmle 09:00 12345 - -
            `PMLE   9:00  Mon–Fri`                   | pmle 09:00 12345 - -
            weekdays at 9 a.m. for pmle              | pmle 09:00 12345 - -
            mlsc01 9am Monday to Friday              | mls-c01 09:00 12345 - -
            MLS C01 0900 mon - fri                   | mls-c01 09:00 12345 - -
            mla 5:30 PM mon, wed and Fri             | mla-c02 17:30 135 - -
            pmle 12am every day                      | pmle 00:00 1234567 - -
            pmle 12pm daily 3                        | pmle 12:00 1234567 - 3
            noon tues/thurs 2 questions a day        | - 12:00 24 - 2
            14h30 fri-mon x5                         | - 14:30 1567 - 5
            9.15 Mondays europe/london               | - 09:15 1 Europe/London -
            930 mon-wed-fri New York time            | - 09:30 135 America/New_York -
            9 PST weekends                           | - 09:00 67 America/Los_Angeles -
            UTC + 5:30 2/day                         | - - - UTC+05:30 2
            daily 9am mon-fri                        | - 09:00 12345 - -
            pmle 09:00 weekdays.                     | pmle 09:00 12345 - -
            9am Mumbai                               | - 09:00 - Asia/Kolkata -
            boston                                   | - - - America/New_York -
            Seattle weekdays                         | - - 12345 America/Los_Angeles -
            Delhi                                    | - - - Asia/Kolkata -
            Beijing time                             | - - - Asia/Shanghai -
            San Francisco                            | - - - America/Los_Angeles -
            São Paulo                                | - - - America/Sao_Paulo -
            gmt-8                                    | - - - UTC-08:00 -
            America/Argentina/Buenos_Aires           | - - - America/Argentina/Buenos_Aires -
            """)
    void setupArgumentsAreReadAsPeopleTypeThem(String typed, String expected) {
        assertThat(read(typed)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            pmle 24:00        | not a time of day
            pmle 13pm         | not a time of day
            pmle 9:5          | not a time of day
            pmle 9am 5pm      | one posting time
            pmle 3            | `3pm`, `03:00` or `3/day`
            pmle 0/day        | 1 to 5
            pmle IST          | `Asia/Kolkata`, `Europe/Dublin` or `Asia/Jerusalem`
            pmle weekdsay     | Did you mean `weekdays`?
            pmle Berln        | Did you mean `Europe/Berlin`?
            pmel Europe/Paris | Did you mean `pmle`?
            pmle Seatle       | Did you mean `America/Los_Angeles`?
            pmle Asia/Mumbai  | Did you mean `Asia/Kolkata`?
            pmle Hyderabad    | `Asia/Karachi` or `Asia/Kolkata`
            pmle mla          | one exam
            pmle Mars/Olympus | a time zone
            9am SA time       | I can't read `sa`
            az-104            | as an exam
            """)
    void whatIsWrongOrAmbiguousIsNamed(String typed, String hint) {
        assertThatThrownBy(() -> read(typed))
                .isInstanceOf(MemberException.class)
                .hasMessageContaining(hint);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "2027-01-14",
                "2027/1/14",
                "20270114",
                "14 Jan",
                "14th of January 2027",
                "Jan 14, 2027",
                "jan14",
                "14/01/2027",
                "1/14/27",
                "14.1.",
                "Thu 14 Jan",
                "14-Jan-2027"
            })
    void oneDateInManySpellings(String typed) {
        assertThat(Dates.read(typed, TODAY)).isEqualTo(LocalDate.of(2027, 1, 14));
    }

    @ParameterizedTest
    @CsvSource({
        "today, 2026-12-25",
        "25 dec, 2026-12-25",
        "tomorrow, 2026-12-26",
        "next Monday, 2026-12-28",
        "friday, 2027-01-01",
        "in 3 weeks, 2027-01-15",
        "in a month, 2027-01-25",
        "in ten days, 2027-01-04",
        "2 weeks from now, 2027-01-08",
        "1/1, 2027-01-01"
    })
    void datesWithoutAYearLieAhead(String typed, LocalDate expected) {
        assertThat(Dates.read(typed, TODAY)).isEqualTo(expected);
    }

    @ParameterizedTest
    @CsvSource({
        "02/03/2027, could be",
        "2027-02-30, can't read",
        "31 June, can't read",
        "13/13, can't read",
        "2026-12-24, passed",
        "20 dec, passed",
        "in 999 months, years away",
        "2072-01-01, Check the year"
    })
    void aDoubtfulDateIsNeverGuessed(String typed, String hint) {
        assertThatThrownBy(() -> Dates.read(typed, TODAY))
                .isInstanceOf(MemberException.class)
                .hasMessageContaining(hint);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Bolton", "Lublin", "Manisa", "Bern Town", "Parma", "Asia/Mumbra", "Nice", "Gent"})
    void anUnknownPlaceIsNotTakenForAnother(String place) {
        assertThatThrownBy(() -> Zones.read(place)).hasMessageContaining("Type one like");
    }

    @ParameterizedTest
    @CsvSource({"mla, mla-c02", "mla-x, mla-x", "mla x, mla-x", "net, net-plus", "az, ", "hard, ", "mon, ", "3, "})
    void aWorkspacesBankTakesNoShortNameThatMeansSomethingElse(String typed, String expected) {
        List<Exam> exams = Stream.concat(
                        Stream.of("mla-x", "net-plus", "az-104", "az-900", "hard-ones", "mon-quiz", "3-tier")
                                .map(id -> EXAMS.get(0).with(id, id, List.of())),
                        EXAMS.stream())
                .toList();

        assertThat(ExamName.among(Words.of(typed), exams).exam().map(Exam::id).orElse(null))
                .isEqualTo(expected);
    }

    @Test
    void everyListedCityIsInARealZoneAndHidesNoOther() {
        assertThat(Cities.ZONES)
                .hasSizeGreaterThan(100)
                .allSatisfy((city, zones) -> assertThat(ZoneId.getAvailableZoneIds())
                        .containsAll(zones)
                        .filteredOn(id -> id.toLowerCase(Locale.ROOT).endsWith("/" + city))
                        .allMatch(id -> TODAY.atStartOfDay(ZoneId.of(id))
                                .isEqual(TODAY.atStartOfDay(ZoneId.of(zones.get(0))))));
    }

    @Test
    void everyBuiltInBankKeepsItsShortName() {
        assertThat(EXAMS)
                .filteredOn(exam -> exam.id().contains("-"))
                .isNotEmpty()
                .allSatisfy(exam -> {
                    String name = exam.id().substring(0, exam.id().indexOf('-'));
                    Exam rival = exam.with(name + "-x", "Ours", List.of());
                    assertThat(ExamName.among(List.of(name), List.of(rival, exam))
                                    .exam())
                            .contains(exam);
                });
    }

    @Test
    void teamNamesThatDifferInCaseSpacingOrQuotesAreOneTeam() {
        assertThat(Stream.of(" Night  Owls", "“night owls”", "NIGHT\u00A0OWLS\n")
                        .map(name -> TeamName.read(name).folded()))
                .containsOnly("night owls");
        assertThatThrownBy(() -> TeamName.read("x".repeat(41))).hasMessageContaining("at most 40");
    }

    @Test
    void anyJumbleIsEitherReadOrRefused() {
        List<String> pieces = List.of(
                "pmle",
                "mon",
                "-",
                "/",
                ":",
                "9",
                "00",
                "31",
                "99999999999",
                "am",
                "utc",
                "+",
                " ",
                " ",
                "x",
                "jan",
                "until",
                ",",
                ".",
                "é",
                "٣",
                "😀",
                "{}",
                "`",
                "day",
                "\0",
                "\\",
                "$1",
                "14",
                "59");
        Random random = new Random(11);
        List<Consumer<String>> readers = List.of(
                TypedWordsTest::read,
                text -> Dates.read(text, TODAY),
                Zones::read,
                TeamName::read,
                text -> Topics.read(Words.of(text), EXAMS.get(0)));
        int accepted = 0;
        for (int i = 0; i < 1_500; i++) {
            String text = random.ints(1 + random.nextInt(5), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            for (Consumer<String> reader : readers) {
                try {
                    reader.accept(text);
                    accepted++;
                } catch (MemberException refusal) {
                    assertThat(refusal.getMessage()).as(text).matches("(?s).+[.?]");
                }
            }
        }
        assertThat(accepted).isGreaterThan(1_000);
    }
}
