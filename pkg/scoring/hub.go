package scoring

import (
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/gomlx/go-huggingface/hub"
)

// isHubName tells org/name from a path. If org is a folder here, the name is taken for a mistyped
// path, which must not fetch a stranger's model.
func isHubName(name string) bool {
	org, _, found := strings.Cut(name, "/")
	if !found || !regexp.MustCompile(`^\w[\w-]*/\w[\w.-]*$`).MatchString(name) {
		return false
	}
	_, err := os.Stat(org)
	return err != nil
}

// fetch returns the folder in the user's cache that holds a Hugging Face model. The hub is asked only
// the first time, so that a restart needs no network and never changes the labels.
func fetch(name string) (dir string, err error) {
	cache, err := os.UserCacheDir()
	if err != nil {
		return "", err
	}
	dir = filepath.Join(cache, "handraise", "models", name)
	if _, err := os.Stat(dir); err == nil {
		return dir, nil
	}
	if err := os.MkdirAll(filepath.Dir(dir), 0o750); err != nil {
		return "", err
	}
	scratch, err := os.MkdirTemp(filepath.Dir(dir), ".download-")
	if err != nil {
		return "", err
	}
	defer os.RemoveAll(scratch)
	repo := hub.New(name).WithAuth(os.Getenv("HF_TOKEN")).WithCacheDir(scratch)
	repo.Verbosity = 0 // it reports on standard output
	whole := filepath.Join(scratch, "whole")
	if err := download(repo, whole); err != nil {
		return "", err
	}
	// Another process may have finished first.
	if err := os.Rename(whole, dir); err != nil && !errors.Is(err, os.ErrExist) {
		return "", err
	}
	return dir, nil
}

// download puts the files that Handraise reads into dir, side by side.
func download(repo *hub.Repo, dir string) error {
	if err := repo.DownloadInfo(false); err != nil {
		return fmt.Errorf("there is no such folder, and Hugging Face did not give it: %w", err)
	}
	names, err := filesToFetch(repo)
	if err != nil {
		return err
	}
	links, err := repo.DownloadFiles(names...)
	if err != nil {
		return err
	}
	if err := os.Mkdir(dir, 0o750); err != nil {
		return err
	}
	for i, link := range links {
		file, err := filepath.EvalSymlinks(link)
		if err != nil {
			return err
		}
		if err := os.Link(file, filepath.Join(dir, path.Base(names[i]))); err != nil {
			return err
		}
	}
	return nil
}

// filesToFetch refuses an unsuitable model from its config alone, before any weights are fetched.
func filesToFetch(repo *hub.Repo) ([]string, error) {
	if repo.HasFile(manifestFile) || repo.HasFile(encoderFile) {
		names := []string{manifestFile, encoderFile, configFile, tokenizerFile, "special_tokens_map.json", cpuGraph, gpuGraph, "weights.bin"}
		return slices.DeleteFunc(names, func(name string) bool { return !repo.HasFile(name) }), nil
	}
	for _, name := range []string{configFile, tokenizerFile} {
		if !repo.HasFile(name) {
			return nil, fmt.Errorf("it has no %s", name)
		}
	}
	config, err := repo.DownloadFile(configFile)
	if err != nil {
		return nil, err
	}
	if err := new(classifierConfig).read(os.DirFS(filepath.Dir(config))); err != nil {
		return nil, err
	}
	graph, err := classifierGraph(repo.HasFile)
	return []string{configFile, tokenizerFile, graph}, err
}
