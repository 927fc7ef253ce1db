package cli

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"os"
	"os/signal"
	"strconv"
	"syscall"

	"github.com/spf13/cobra"

	"dungeongame/internal/cli/server"
)

func serveCommand(site fs.FS) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "serve",
		Short: "Serve the app",
		Long: `Serve the app, and nothing else, until Ctrl+C.

By default only this computer can reach it. Port 0 picks a free port.`,
		Example: `  dungeon serve
  dungeon serve --addr 0.0.0.0:8080`,
		Args: cobra.NoArgs,
	}
	addr := cmd.Flags().String("addr", defaultAddr, "listen on this `HOST:PORT`")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		s, err := server.New(site)
		if err != nil {
			return err
		}
		listener, err := listen(*addr)
		if err != nil {
			return err
		}
		ctx, stop := signal.NotifyContext(cmd.Context(), os.Interrupt, syscall.SIGTERM)
		defer stop()
		context.AfterFunc(ctx, stop) // a second Ctrl+C does not wait for downloads
		fmt.Fprintf(cmd.OutOrStdout(), "Dungeon Game is at %s (Ctrl+C stops it)\n", pageAddress(listener.Addr().(*net.TCPAddr)))
		return s.Serve(ctx, listener)
	}
	return cmd
}

// windowsAddrInUse is WSAEADDRINUSE, which package syscall does not name.
const windowsAddrInUse = syscall.Errno(10048)

func listen(addr string) (net.Listener, error) {
	host, port, err := net.SplitHostPort(addr)
	if _, portErr := strconv.ParseUint(port, 10, 16); err != nil || portErr != nil {
		return nil, fmt.Errorf("--addr must be HOST:PORT, such as %s, not %q", defaultAddr, addr)
	}
	listener, err := net.Listen("tcp", addr)
	if errors.Is(err, syscall.EADDRINUSE) || errors.Is(err, windowsAddrInUse) {
		return nil, fmt.Errorf("port %s is already in use. Stop the program that has it, or pick another: --addr %s takes any free port",
			port, net.JoinHostPort(host, "0"))
	}
	return listener, err
}

// pageAddress is where a browser on this computer finds the page.
func pageAddress(addr *net.TCPAddr) string {
	if addr.IP.IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d/", addr.Port)
	}
	return fmt.Sprintf("http://%s/", addr)
}
