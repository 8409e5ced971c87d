// Plays a game of Snakes & Ladders, and then reads it back. It takes the server's address, and sends the first key in
// SNAKEPIT_KEY_FILE.
package main

import (
	"context"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"google.golang.org/genproto/googleapis/rpc/errdetails"
	"google.golang.org/grpc"
	"google.golang.org/grpc/codes"
	"google.golang.org/grpc/keepalive"
	"google.golang.org/grpc/metadata"
	"google.golang.org/grpc/status"
	"google.golang.org/protobuf/proto"

	pb "snakepit/gen/snakepit/v1"
)

const attemptTimeout = 10 * time.Second

func main() {
	address := "127.0.0.1:50051"
	if len(os.Args) > 1 {
		address = os.Args[1]
	}
	// Only a ping can tell that a connection has died.
	pings := keepalive.ClientParameters{Time: attemptTimeout, Timeout: attemptTimeout}
	connection, err := grpc.Dial(address, grpc.WithInsecure(), grpc.WithKeepaliveParams(pings))
	check(err)
	defer connection.Close()
	games := pb.NewGameServiceClient(connection)
	ctx := withKey(context.Background())

	spec := &pb.GameSpec{Kind: &pb.GameSpec_Ladders{Ladders: &pb.LaddersSpec{}}}
	created, err := call(ctx, games.CreateGame, &pb.CreateGameRequest{Spec: spec, RequestId: requestID()})
	check(err)
	id := created.Game.GameId

	_, err = call(ctx, games.Roll, &pb.RollRequest{GameId: id, PlayerId: "p2", RequestId: requestID()})
	if info := errorInfo(err); info.GetReason() == "NOT_YOUR_TURN" {
		fmt.Printf("p2 was refused: it is %s's turn\n", info.Metadata["current_player_id"])
	} else {
		check(err)
	}

	for phase := pb.Phase_PHASE_PLAYING; phase != pb.Phase_PHASE_FINISHED; {
		rolled, err := call(ctx, games.Roll, &pb.RollRequest{GameId: id, RequestId: requestID()})
		check(err)
		phase = rolled.Event.Phase
	}

	// The first stream is dropped after five events, to show how the second resumes.
	var seen []*pb.Event
	check(retry(func() error { return watch(ctx, games, id, &seen, 5) }))
	check(retry(func() error { return watch(ctx, games, id, &seen, -1) }))
	fmt.Printf("%s won after %d events\n", seen[len(seen)-1].GetLadders().WinnerId, len(seen))
}

// watch appends the events that follow seen, until the game ends or there are limit of them.
// VERSION_OUT_OF_RANGE means that the store was restored, and that seen is no longer the game's history.
func watch(ctx context.Context, games pb.GameServiceClient, id string, seen *[]*pb.Event, limit int) error {
	request := &pb.WatchGameRequest{GameId: id, AfterVersion: proto.Int64(0)}
	if len(*seen) > 0 {
		last := (*seen)[len(*seen)-1]
		request.GameUid = last.GameUid
		request.AfterVersion = proto.Int64(last.Version)
		request.AfterTime = last.Time
	}
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	stream, err := games.WatchGame(ctx, request)
	for err == nil && len(*seen) != limit {
		var response *pb.WatchGameResponse
		if response, err = stream.Recv(); response.GetEvent() != nil {
			*seen = append(*seen, response.GetEvent())
		}
	}
	if errors.Is(err, io.EOF) {
		return nil
	}
	return err
}

// call sends the same request until its outcome is known. A write's request id makes that safe.
func call[Request, Reply any](
	ctx context.Context, method func(context.Context, Request, ...grpc.CallOption) (Reply, error), request Request,
) (reply Reply, err error) {
	err = retry(func() error {
		ctx, cancel := context.WithTimeout(ctx, attemptTimeout)
		defer cancel()
		reply, err = method(ctx, request)
		return err
	})
	return reply, err
}

func retry(attempt func() error) error {
	for pause := 100 * time.Millisecond; ; pause *= 2 {
		err := attempt()
		code := status.Code(err)
		if (code != codes.Unavailable && code != codes.DeadlineExceeded) || pause > attemptTimeout {
			return err
		}
		time.Sleep(pause)
	}
}

// errorInfo returns nil if the error did not come from the server.
func errorInfo(err error) *errdetails.ErrorInfo {
	for _, detail := range status.Convert(err).Details() {
		if info, ok := detail.(*errdetails.ErrorInfo); ok {
			return info
		}
	}
	return nil
}

func withKey(ctx context.Context) context.Context {
	path, isSet := os.LookupEnv("SNAKEPIT_KEY_FILE")
	if !isSet {
		return ctx
	}
	text, err := os.ReadFile(path)
	check(err)
	for _, line := range strings.Split(strings.TrimPrefix(string(text), "\ufeff"), "\n") {
		if key := strings.TrimSpace(line); key != "" && !strings.HasPrefix(key, "#") {
			return metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+key)
		}
	}
	log.Fatalf("%s holds no key", path)
	return nil
}

func requestID() string {
	id := make([]byte, 16)
	_, err := rand.Read(id)
	check(err)
	return hex.EncodeToString(id)
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
