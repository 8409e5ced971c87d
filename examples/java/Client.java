import com.google.protobuf.Any;
import com.google.protobuf.InvalidProtocolBufferException;
import com.google.rpc.ErrorInfo;
import io.grpc.Context;
import io.grpc.ManagedChannelBuilder;
import io.grpc.Metadata;
import io.grpc.Status.Code;
import io.grpc.StatusRuntimeException;
import io.grpc.protobuf.StatusProto;
import io.grpc.stub.MetadataUtils;
import java.io.IOException;
import java.nio.channels.ClosedChannelException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.TimeUnit;
import snakepit.v1.CreateGameRequest;
import snakepit.v1.Event;
import snakepit.v1.Game;
import snakepit.v1.GameServiceGrpc;
import snakepit.v1.GameServiceGrpc.GameServiceBlockingStub;
import snakepit.v1.GameSpec;
import snakepit.v1.LaddersSpec;
import snakepit.v1.Phase;
import snakepit.v1.RollRequest;
import snakepit.v1.WatchGameRequest;

/** Plays a game of Snakes and Ladders, then reads it back. Usage: java -jar client.jar [ADDRESS] */
public record Client(GameServiceBlockingStub games) {
  private static final List<Integer> BACKOFF_MS =
      List.of(100, 200, 400, 800, 1600, 3200, 5000, 5000);
  private static final Set<Code> RETRYABLE = Set.of(Code.UNAVAILABLE, Code.DEADLINE_EXCEEDED);

  public static void main(String[] args) throws Exception {
    var address = args.length > 0 ? args[0] : "127.0.0.1:50051";
    var channel =
        ManagedChannelBuilder.forTarget(address)
            .usePlaintext()
            .intercept(MetadataUtils.newAttachHeadersInterceptor(authorization()))
            // Only a ping can tell that a connection has died.
            .keepAliveTime(10, TimeUnit.SECONDS)
            .build();
    try {
      new Client(GameServiceGrpc.newBlockingStub(channel)).play();
    } finally {
      channel.shutdownNow();
    }
  }

  /** Has the first key in SNAKEPIT_KEY_FILE, if that is set. */
  private static Metadata authorization() throws IOException {
    var headers = new Metadata();
    var file = System.getenv("SNAKEPIT_KEY_FILE");
    if (file != null) {
      var key =
          Files.readAllLines(Path.of(file)).stream()
              .map(line -> line.replace("\ufeff", "").strip())
              .filter(line -> !line.isEmpty() && !line.startsWith("#"))
              .findFirst()
              .orElseThrow(() -> new IOException(file + " holds no key"));
      headers.put(Metadata.Key.of("authorization", Metadata.ASCII_STRING_MARSHALLER), "Bearer " + key);
    }
    return headers;
  }

  private void play() throws Exception {
    // 1. Create a game. The defaults are the classic board and the players p1 and p2.
    var request =
        CreateGameRequest.newBuilder()
            .setSpec(GameSpec.newBuilder().setLadders(LaddersSpec.getDefaultInstance()))
            .setRequestId(UUID.randomUUID().toString())
            .build();
    Game game = retry(() -> withDeadline().createGame(request)).getGame();
    System.out.println("created game " + game.getGameId());

    // 2. Roll out of turn. Match a refusal by its reason, never by its message.
    String player;
    try {
      roll(game, "p2");
      throw new IllegalStateException("p2 rolled out of turn");
    } catch (StatusRuntimeException error) {
      ErrorInfo info = errorInfo(error);
      if (!info.getReason().equals("NOT_YOUR_TURN")) {
        throw error;
      }
      player = info.getMetadataOrThrow("current_player_id");
      System.out.printf("p2 was refused: it is %s's turn%n", player);
    }

    // 3. Roll to the end.
    Event event = roll(game, player);
    while (event.getPhase() != Phase.PHASE_FINISHED) {
      event = roll(game, event.getLadders().getCurrentPlayerId());
    }
    System.out.println("finished after " + event.getLadders().getMoveCount() + " rolls");

    // 4. Watch from the start, drop the stream, and resume. A retry resumes in the same way.
    var seen = new ArrayList<Event>();
    Event last = retry(() -> watch(game, seen, 5));
    System.out.println("dropped the watch after version " + last.getVersion());
    last = retry(() -> watch(game, seen, Integer.MAX_VALUE));
    System.out.println(last.getLadders().getWinnerId() + " won after " + seen.size() + " events");
  }

  private Event roll(Game game, String player) throws Exception {
    var request =
        RollRequest.newBuilder()
            .setGameId(game.getGameId())
            .setPlayerId(player)
            .setRequestId(UUID.randomUUID().toString())
            .build();
    return retry(() -> withDeadline().roll(request)).getEvent();
  }

  /** Appends to {@code seen} until the game ends or it has {@code limit}, and returns its last. */
  private Event watch(Game game, List<Event> seen, int limit) throws Exception {
    var request =
        WatchGameRequest.newBuilder()
            .setGameId(game.getGameId())
            .setGameUid(game.getGameUid())
            .setAfterVersion(0);
    if (!seen.isEmpty()) {
      // With the time, a store that was restored since answers VERSION_OUT_OF_RANGE.
      Event last = seen.get(seen.size() - 1);
      request.setAfterVersion(last.getVersion()).setAfterTime(last.getTime());
    }
    // Closing the context cancels the call that was started in it.
    try (var context = Context.current().withCancellation()) {
      var stream = context.call(() -> games.watchGame(request.build()));
      while (seen.size() < limit && stream.hasNext()) {
        var response = stream.next();
        if (!response.hasEvent()) {
          continue; // A heartbeat.
        }
        long version = response.getEvent().getVersion();
        if (version != seen.size() + 1) {
          throw new IllegalStateException("version " + version + " came after " + seen.size());
        }
        seen.add(response.getEvent());
      }
    }
    return seen.get(seen.size() - 1);
  }

  /** A deadline is a moment, not a duration, so each attempt needs a new one. */
  private GameServiceBlockingStub withDeadline() {
    return games.withDeadlineAfter(5, TimeUnit.SECONDS);
  }

  /** A failed write may have been stored, so every attempt must send the same request id. */
  private static <T> T retry(Callable<T> attempt) throws Exception {
    for (int pause : BACKOFF_MS) {
      try {
        return attempt.call();
      } catch (StatusRuntimeException error) {
        // grpc-java reports a write to a connection that has just closed as UNKNOWN.
        boolean closed = error.getCause() instanceof ClosedChannelException;
        if (!closed && !RETRYABLE.contains(error.getStatus().getCode())) {
          throw error;
        }
        System.err.println(error.getStatus().getCode() + ": trying again in " + pause + " ms");
        Thread.sleep(pause);
      }
    }
    return attempt.call();
  }

  /** Returns the error's ErrorInfo, or an empty one if it did not come from the server. */
  private static ErrorInfo errorInfo(StatusRuntimeException error)
      throws InvalidProtocolBufferException {
    for (Any detail : StatusProto.fromThrowable(error).getDetailsList()) {
      if (detail.is(ErrorInfo.class)) {
        return detail.unpack(ErrorInfo.class);
      }
    }
    return ErrorInfo.getDefaultInstance();
  }
}
