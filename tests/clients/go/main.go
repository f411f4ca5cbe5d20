// Makes one guess as a guest, with the generated Go clients. Usage: go run . HOST:PORT
package main

import (
	"context"
	"fmt"
	"log"
	"os"

	"google.golang.org/grpc"
	"google.golang.org/grpc/metadata"

	authv1 "example.com/play/gen/bullscows/auth/v1"
	gamev1 "example.com/play/gen/bullscows/game/v1"
)

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	// Debian's grpc-go is older than grpc.NewClient.
	server := must(grpc.Dial(os.Args[1], grpc.WithInsecure()))
	ctx := context.Background()
	guest := must(authv1.NewAuthServiceClient(server).CreateGuest(ctx, &authv1.CreateGuestRequest{}))
	ctx = metadata.AppendToOutgoingContext(ctx, "authorization", "Bearer "+guest.Tokens.AccessToken)

	games := gamev1.NewGameServiceClient(server)
	game := must(games.StartGame(ctx, &gamev1.StartGameRequest{})).Game
	move := must(games.SubmitGuess(ctx, &gamev1.SubmitGuessRequest{GameId: game.Id, Guess: "0123"})).Move
	fmt.Println("Move", move.Number, "was", move.Guess)
}
