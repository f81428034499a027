package dev.studyhall.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.slack.api.Slack;
import com.slack.api.SlackConfig;
import com.slack.api.bolt.App;
import com.slack.api.bolt.AppConfig;
import com.slack.api.bolt.request.RequestHeaders;
import com.slack.api.bolt.util.SlackRequestParser;
import com.zaxxer.hikari.HikariDataSource;
import dev.studyhall.platform.database.postgres.Postgres;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import javax.sql.DataSource;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.Callback;

/** The baseline: Bolt with its defaults, doing one insert and one fixed reply for each click. */
public final class StockBolt {
    public static final String TABLE =
            "create table clicks (post text, member text, letter text, primary key (post, member))";

    private StockBolt() {}

    public static void main(String[] arguments) throws Exception {
        HikariDataSource pool = new HikariDataSource();
        pool.setDataSource(
                Postgres.embedded(Path.of(System.getenv("STUDYHALL_DATA"))).dataSource());
        pool.setMaximumPoolSize(16);

        SlackConfig sandbox = new SlackConfig();
        sandbox.setMethodsEndpointUrlPrefix(requireNonNull(System.getenv("SLACK_API_URL")));
        App app = new App(AppConfig.builder()
                .slack(Slack.getInstance(sandbox))
                .singleTeamBotToken(System.getenv("SLACK_BOT_TOKEN"))
                .signingSecret(System.getenv("SLACK_SIGNING_SECRET"))
                .build());
        app.blockAction(Pattern.compile(".*"), (request, context) -> {
            var action = request.getPayload().getActions().get(0);
            insert(pool, action.getValue(), request.getPayload().getUser().getId(), action.getActionId());
            context.respond("You picked a letter.");
            return context.ack();
        });
        app.start();

        Server server = new Server();
        ServerConnector connector = new ServerConnector(server);
        connector.setHost("127.0.0.1");
        server.addConnector(connector);
        server.setHandler(adapter(app));
        server.start();
        System.out.println("Stock Bolt is running on Jetty at http://127.0.0.1:" + connector.getLocalPort());
    }

    private static void insert(DataSource pool, String post, String member, String letter) {
        try (Connection connection = pool.getConnection();
                PreparedStatement insert = connection.prepareStatement("insert into clicks values (?, ?, ?)")) {
            insert.setString(1, post);
            insert.setString(2, member);
            insert.setString(3, letter);
            insert.executeUpdate();
        } catch (SQLException failure) {
            throw new IllegalStateException(failure);
        }
    }

    /** What Bolt's servlet adapter does, on the Jetty that the bot uses. */
    private static Handler adapter(App app) {
        SlackRequestParser parser = new SlackRequestParser(app.config());
        return new Handler.Abstract() {
            @Override
            public boolean handle(Request request, Response response, Callback callback) throws Exception {
                Map<String, List<String>> headers = new HashMap<>();
                request.getHeaders().forEach(field -> headers.put(field.getName(), List.of(field.getValue())));
                var parsed = parser.parse(SlackRequestParser.HttpRequest.builder()
                        .requestUri(request.getHttpURI().getPath())
                        .queryString(Map.of())
                        .headers(new RequestHeaders(headers))
                        .requestBody(Content.Source.asString(request, UTF_8))
                        .build());
                response.setStatus(app.run(parsed).getStatusCode());
                callback.succeeded();
                return true;
            }
        };
    }
}
