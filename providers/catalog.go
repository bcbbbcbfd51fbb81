package providers

type catalog struct{}
