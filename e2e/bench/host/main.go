// Command host serves a folder with the server of "dungeon serve", so that a
// baseline gets the same compression and headers as the app.
package main

import (
	"context"
	"fmt"
	"log"
	"net"
	"os"

	"dungeongame/internal/cli/server"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: host FOLDER")
	}
	s, err := server.New(os.DirFS(os.Args[1]))
	if err != nil {
		log.Fatal(err)
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("http://%s/\n", listener.Addr())
	log.Fatal(s.Serve(context.Background(), listener))
}
