package dev.studyhall.browser;

import static com.microsoft.playwright.assertions.PlaywrightAssertions.assertThat;
import static dev.studyhall.sandbox.preview.PreviewFixture.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Locator;
import dev.studyhall.sandbox.preview.PreviewFixture;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Block Kit written by the test, including kinds that the bot does not send. */
class BlockKitPageIT {
    @AutoClose
    private static final Tab TAB = new Tab();

    @AutoClose
    private final PreviewFixture preview = new PreviewFixture();

    private final List<JsonNode> received = new CopyOnWriteArrayList<>();

    @AfterEach
    void nothingWentWrong() {
        assertThat(TAB.errors).isEmpty();
    }

    @Test
    void textStaysTextAndOnlyWebAddressesBecomeLinks() {
        preview.post("""
                {'type':'rich_text','elements':[{'type':'rich_text_section','elements':[
                  {'type':'text','text':'<img src=x>  two\\n*lines* '},
                  {'type':'link','url':'mailto:a@example.com','text':'mail'},
                  {'type':'link','url':'https://example.com/','text':'web'}]}]},
                {'type':'section','text':{'type':'mrkdwn','text':'&lt;b&gt; *bold* 2*3*4 <javascript:void(0)|script>'}}""");
        TAB.open(preview.address());

        assertThat(TAB.newest().locator(".text").allInnerTexts())
                .containsExactly("<img src=x>  two\n*lines* mailweb", "<b> bold 2*3*4 script");
        assertThat(TAB.newest().locator("a")).hasText(new String[] {"web"});
        assertThat(TAB.type("<i>a & b</i>").locator(".text")).hasText("<i>a & b</i>");
    }

    @Test
    void aLongSectionIsFoldedUnlessItAsksToBeExpanded() {
        String section =
                "{'type':'section','expand':%s,'text':{'type':'plain_text','text':'" + "word ".repeat(200) + "'}}";
        preview.post(section.formatted(false) + "," + section.formatted(true));
        TAB.open(preview.address());

        assertThat(TAB.newest().locator(".folded")).hasCount(1);
        TAB.press("See more");
        assertThat(TAB.newest().locator(".folded")).hasCount(0);
    }

    @Test
    void datesFollowTheViewersZoneAndThePreviewsClock() {
        preview.post("{'type':'section','text':{'type':'mrkdwn','text':'<!date^%d^{date_long_pretty} at {time}|then>'}}"
                .formatted(PreviewFixture.NOW.plus(Duration.ofHours(31)).getEpochSecond()));
        TAB.open(preview.address());

        assertThat(TAB.newest().locator(".text")).hasText("tomorrow at 4:00 PM");
        TAB.viewAs("Heron");
        assertThat(TAB.newest().locator(".text")).hasText("Wednesday, January 9th at 1:00 AM");
    }

    @Test
    void aPushedViewGoesBackToWhatWasTypedBeneathIt() {
        String modal = "{'type':'modal','title':{'type':'plain_text','text':'%s'},"
                + "'submit':{'type':'plain_text','text':'Go'},'blocks':[{'type':'input',"
                + "'label':{'type':'plain_text','text':'Word'},'element':{'type':'plain_text_input'}}]}";
        preview.offerModal(
                modal.formatted("First"),
                payload -> json("{'response_action':'push','view':" + modal.formatted("Second") + "}"));
        TAB.open(preview.address());

        TAB.press("Open");
        TAB.press("Go");
        assertThat(TAB.modal().locator(".error")).hasText("Please fill this in.");
        TAB.modal().getByLabel("Word").fill("kept");
        TAB.press("Go");
        assertThat(TAB.modal().locator("h2")).hasText("Second");
        TAB.press("Back");
        assertThat(TAB.modal().getByLabel("Word")).hasValue("kept");
        TAB.press("Go");
        TAB.press("Previous view");
        assertThat(TAB.modal().locator("h2")).hasText("First");
        TAB.press("Go");
        TAB.dismiss();
        assertThat(preview.otter.modal()).isEmpty();
    }

    @Test
    void theHomeTabIsEmptyUntilTheAppPublishesOne() {
        TAB.open(preview.address());
        TAB.goTo("Studyhall");
        TAB.press("Home");
        assertThat(TAB.page.locator("#home")).containsText("No Home tab yet");

        preview.call(
                "views.publish",
                "{'user_id':'%s','view':{'type':'home','blocks':[{'type':'header','text':{'type':'plain_text','text':'Hello'}}]}}"
                        .formatted(preview.otter.id()));
        TAB.press("Home");
        assertThat(TAB.page.locator("#home")).hasText("Hello");
    }

    @Test
    void homeIsOpenedForWhoeverLooksAndFollowsItsButtons() {
        preview.acknowledgeWith(payload -> {
            String user = payload.at(payload.has("event") ? "/event/user" : "/user/id")
                    .asText();
            preview.call("views.publish", """
                    {'user_id':'%s','view':{'type':'home','blocks':[{'type':'section','text':%s,'fields':[%s,%s],
                      'accessory':{'type':'button','text':%s}}]}}""".formatted(
                            user,
                            plain(payload.path("type").asText() + " " + user),
                            plain("Streak"),
                            plain("Rank"),
                            plain("Review")));
            return json("{}");
        });
        TAB.open(preview.address());

        assertThat(TAB.openHome()).containsText("event_callback " + preview.otter.id());
        assertThat(TAB.home().locator(".fields .text")).hasText(new String[] {"Streak", "Rank"});
        TAB.press(TAB.home(), "Review");
        assertThat(TAB.home()).containsText("block_actions");
        TAB.viewAs("Heron");
        assertThat(TAB.home()).containsText("event_callback " + preview.heron.id());
        TAB.openMessages();
        assertThat(TAB.home()).isHidden();
    }

    @Test
    void aFormTakesAFileAndLinesOfTextWithinTheirLimits() {
        preview.offerModal("""
                {'type':'modal','title':%s,'submit':%s,'blocks':[
                  {'type':'input','block_id':'f','label':%s,'element':{'type':'file_input','action_id':'v','max_files':1}},
                  {'type':'input','block_id':'t','label':%s,'element':{'type':'plain_text_input','action_id':'v','multiline':true}}]}""".formatted(plain("Import"), plain("Go"), plain("File"), plain("Text")), this::record);
        byte[] largest = new byte[10 * 1024 * 1024];
        Arrays.fill(largest, (byte) 0xfe);
        TAB.open(preview.address());
        TAB.press("Open");

        TAB.fill(TAB.modal(), "Text", "x".repeat(3001));
        TAB.press("Go");
        assertThat(TAB.modal().locator(".error"))
                .hasText(new String[] {"Please attach a file.", "This takes 3000 characters, and has 3001."});
        TAB.attach("File", "huge.csv", new byte[largest.length + 1]);
        assertThat(TAB.modal()).containsText("huge.csv is larger than 10 MB.");
        TAB.attach("File", "wrong.csv", new byte[1]);
        TAB.press("Remove wrong.csv");
        TAB.attach("File", "Prüfung & co.csv", largest);
        assertThat(TAB.modal().locator(".file b")).hasText("Prüfung & co.csv");
        TAB.fill(TAB.modal(), "Text", "one\ntwo");
        TAB.press("Go");

        JsonNode values = received.get(0).at("/view/state/values");
        assertThat(values.at("/t/v/value").asText()).isEqualTo("one\ntwo");
        assertThat(preview.slack
                        .file(values.at("/f/v/files/0/id").asText())
                        .orElseThrow()
                        .bytes())
                .isEqualTo(largest);
    }

    @Test
    void filesAreShownAndDownloadedButRemoteImagesAreNeverFetched() throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(480, 120, BufferedImage.TYPE_INT_RGB), "png", png);
        preview.share("bank.csv", "a,b".getBytes(UTF_8));
        String stored = "{'type':'image','alt_text':'Bars','slack_file':{'id':'%s'}}"
                .formatted(preview.share("chart.png", png.toByteArray()));
        String remote = "{'type':'image','alt_text':'A graph','image_url':'https://pictures.example/a.png'}";
        preview.post("%s,%s,{'type':'section','text':%s,'accessory':%s},{'type':'context','elements':[%s,%s]}"
                .formatted(stored, remote, plain("Beside"), remote, stored, plain("Small")));
        TAB.open(preview.address());

        assertThat(TAB.messages().getByAltText("Bars").evaluateAll("all => all.map(it => it.naturalWidth)"))
                .isEqualTo(List.of(480, 480, 480));
        assertThat(TAB.newest().locator("figure .remote")).containsText("A graph");
        assertThat(TAB.page.locator("[src*=example]")).hasCount(0);
        assertThat(TAB.download(TAB.messages(), "bank.csv")).asString(UTF_8).isEqualTo("a,b");
    }

    @Test
    void aChoiceIsSentOnlyOnceItIsConfirmed() {
        String confirm = "'confirm':{'title':%s,'text':%s,'confirm':%s,'deny':%s,'style':'danger'}"
                .formatted(plain("Sure?"), plain("It cannot be undone."), plain("Yes"), plain("No"));
        String options =
                "'options':[{'value':'e','text':%s},{'value':'v','text':%s}]".formatted(plain("Edit"), plain("Void"));
        preview.post(
                """
                {'type':'section','text':%s,'accessory':{'type':'overflow',%s}},
                {'type':'actions','elements':[{'type':'button','value':'erase','text':%s,%s},
                  {'type':'static_select','placeholder':%s,%s,%s}]}""".formatted(plain("A report"), options, plain("Erase"), confirm, plain("Action"), options, confirm));
        preview.acknowledgeWith(this::record);
        TAB.open(preview.address());
        Locator post = TAB.newest();

        TAB.select(post, "Action", "Edit");
        TAB.press(TAB.confirmation(), "No");
        assertThat(post.getByLabel("Action")).hasValue("");
        TAB.press("Erase");
        assertThat(TAB.confirmation()).containsText("It cannot be undone.");
        TAB.key("Escape");
        assertThat(received).isEmpty();
        TAB.press("Erase");
        TAB.press(TAB.confirmation(), "Yes");
        TAB.chooseMore(post, "Void");
        TAB.chooseMore(post, "Void");
        assertThat(received)
                .extracting(
                        payload -> payload.path("actions").findValue("value").asText())
                .containsExactly("erase", "v", "v");
    }

    private JsonNode record(JsonNode payload) {
        received.add(payload);
        return json("{}");
    }

    private static String plain(String text) {
        return "{'type':'plain_text','text':'" + text + "'}";
    }
}
