package dev.studyhall.features.teams;

import static org.assertj.core.api.Assertions.assertThat;

import dev.studyhall.sandbox.Message;
import dev.studyhall.sandbox.Person;
import dev.studyhall.sandbox.Surface;
import dev.studyhall.scenario.Classroom;
import dev.studyhall.scenario.TestBanks;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TeamsTest {
    @RegisterExtension
    final Classroom room = new Classroom();

    @Test
    void leavingAnotherTeamIsRefused() {
        room.open(TestBanks.of(5, 1));
        room.say(room.ben, "/quiz team join Owls");
        room.say(room.cy, "/quiz team join Larks");

        assertThat(room.say(room.ben, "/quiz team leave Larks")).contains("Your team is Owls", "nothing was changed");
        assertThat(room.say(room.ben, "/quiz team leave owls")).contains("You have left Owls");
    }

    @Test
    void aNameCloseToAnotherTeamsAsksWhichWasMeant() {
        room.open(TestBanks.of(5, 1));
        assertThat(room.say(room.ada, "/quiz team join Tensors")).contains("You started Tensors");

        Message question = room.ask(room.ben, room.channel, "/quiz team join Tensor");
        assertThat(question.buttons()).containsExactly("Join Tensors", "Start Tensor");
        assertThat(room.tap(room.ben, question, "Join Tensors").text()).contains("You joined Tensors");
        assertThat(room.tap(room.cy, room.ask(room.cy, room.channel, "/quiz team join Tensor"), "Start Tensor")
                        .text())
                .contains("You started Tensor.");

        assertThat(room.say(room.dee, "/quiz team join tensor")).contains("You joined Tensor.");
        assertThat(room.say(room.dee, "/quiz team join tensor")).contains("You are already in Tensor.");
        assertThat(room.say(room.dee, "/quiz team")).contains("Tensors · 2 members", "Tensor · 2 members");
    }

    @Test
    void aMemberStartsThreeTeamsInThirtyDaysAndAnAdminAnyNumber() {
        room.open(TestBanks.of(5, 1));
        Person admin = room.admin();
        List.of("Owls", "Larks", "Herons").forEach(name -> room.say(room.ben, "/quiz team join " + name));

        assertThat(room.say(room.ben, "/quiz team join Swifts")).contains("3 teams in 30 days");
        assertThat(room.say(room.ben, "/quiz team join Owls")).contains("You joined Owls");
        for (String name : List.of("Red", "Green", "Blue", "Yellow")) {
            assertThat(room.say(admin, "/quiz team join " + name)).contains("You started " + name);
        }
        room.runTo("2027-02-03T08:01");
        assertThat(room.say(room.ben, "/quiz team join Swifts")).contains("You started Swifts");
    }

    @Test
    void erasingOneselfRemovesTheTeamsThatNobodyElseUsed() {
        room.open(TestBanks.of(5, 1));
        List.of("Owls", "Larks", "Herons").forEach(name -> room.say(room.ben, "/quiz team join " + name));
        room.say(room.cy, "/quiz team join Owls");
        room.tap(room.ben, room.ask(room.ben, room.channel, "/quiz forget me"), "Erase my data");
        assertThat(room.say(room.dee, "/quiz team join Larks")).contains("You started Larks");
        assertThat(room.say(room.dee, "/quiz team join Owls")).contains("You joined Owls");
    }

    @Test
    void invisibleCharactersMakeNeitherANameNorASecondTeam() {
        room.open(TestBanks.of(5, 1));
        room.say(room.ada, "/quiz team join Owls");

        for (String name : List.of("\u3164", "\u2060", "\u200D \u00AD", "\u2800", "\uFE0F", "\u0301")) {
            assertThat(room.say(room.ben, "/quiz team join " + name)).contains("Which team?");
        }
        assertThat(room.say(room.ben, "/quiz team join Ow\u2060ls\u3164")).contains("You joined Owls.");
        assertThat(room.say(room.cy, "/quiz team join 👩\u200D💻")).contains("You started 👩\u200D💻.");
    }

    @Test
    void anAdminRenamesATeamAndItKeepsItsScore() {
        Message post = room.openWithPost(TestBanks.of(5, 1));
        Person admin = room.admin();
        List.of(room.ben, room.cy).forEach(person -> {
            room.say(person, "/quiz team join Road to Riches");
            room.answerRight(person, post);
        });
        room.say(room.dee, "/quiz team join Larks");

        assertThat(room.say(room.ben, "/quiz team rename Larks to Crows")).contains("Only workspace admins");
        assertThat(room.say(admin, "/quiz team rename Road to Riches to larks"))
                .contains("already a team called Larks");
        assertThat(room.say(admin, "/quiz team rename Crows to Rooks")).contains("team rename OLD to NEW");
        assertThat(room.say(admin, "/quiz team rename road to riches to Back to Basics"))
                .contains("now called Back to Basics");

        assertThat(room.say(room.ben, "/quiz leaderboard"))
                .contains("Back to Basics  1.0 points each")
                .doesNotContain("Riches");
    }

    @Test
    void anAdminRemovesATeamAfterConfirmingAndItsMembersKeepTheirPoints() {
        Message post = room.openWithPost(TestBanks.of(5, 1));
        Person admin = room.admin();
        List.of(room.ben, room.cy).forEach(person -> {
            room.say(person, "/quiz team join Cheap Dumps");
            room.answerRight(person, post);
        });
        assertThat(room.say(room.ben, "/quiz team remove Cheap Dumps")).contains("Only workspace admins");

        Message question = room.ask(admin, room.channel, "/quiz team remove cheap dumps");
        assertThat(question.text()).contains("2 members", "cannot be undone");
        assertThat(room.say(room.ben, "/quiz leaderboard")).contains("Cheap Dumps");
        assertThat(room.tap(admin, question, "Remove the team").text()).contains("Removed");

        assertThat(room.say(room.ben, "/quiz leaderboard"))
                .contains("1 right of 1")
                .doesNotContain("Dumps");
        assertThat(room.say(room.ben, "/quiz settings")).contains("not in a team");
        room.say(room.ben, "/quiz team join Cheap Dumps");
        admin.clickStale(question, "Remove the team");
        assertThat(room.inFrontOf(admin).text()).contains("no longer exists");
        assertThat(room.say(room.ben, "/quiz leaderboard")).doesNotContain("Dumps");
    }

    @Test
    void aTeamWhoseNameCannotBeTypedIsRemovedFromAList() {
        room.open(TestBanks.of(5, 1));
        Person admin = room.admin();
        room.say(room.ben, "/quiz team join Owls");
        room.sql(handle -> handle.execute("update teams set name = ?, folded_name = ?", "\u3164", "\u3164"));

        Surface question = room.tap(admin, room.ask(admin, room.channel, "/quiz team remove"), "Remove");
        room.tap(admin, question, "Remove the team");

        assertThat(room.say(room.ben, "/quiz team")).contains("no teams yet");
    }
}
